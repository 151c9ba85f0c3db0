export * from './events';
export { CorePackVersion, LogEntry, LogProof } from './log-events';
