export * from './rosters';
export * from './texts';
export * from './catalogues';
