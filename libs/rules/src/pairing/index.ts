export * from './knockout';
export * from './ladder';
export * from './lots';
export * from './pairing';
export * from './pods';
export * from './swiss';
export * from './swiss-field';
export * from './table';
