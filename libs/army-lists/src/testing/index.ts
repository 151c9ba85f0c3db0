export * from './rosters';
export * from './texts';
export * from './catalogues';
export * from './catalogue-books';
