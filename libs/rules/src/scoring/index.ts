export * from './elo';
export * from './score';
export * from './table';
