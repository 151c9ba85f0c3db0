export * from './rosters';
