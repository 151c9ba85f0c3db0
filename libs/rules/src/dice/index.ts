export * from './die';
export * from './proof';
export * from './tables';
export * from './expression';
export * from './reroll';
