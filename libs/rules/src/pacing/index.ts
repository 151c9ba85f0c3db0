export * from './gap';
export * from './late-grant';
export * from './periods';
export * from './rewarded-games';
