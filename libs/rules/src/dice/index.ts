export * from './die';
export * from './proof';
export * from './tables';
