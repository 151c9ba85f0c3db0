export * from './rosters';
export * from './texts';
