export * from './events';
export * from './terms';
export * from './views';
