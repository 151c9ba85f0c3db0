export * from './events';
export * from './terms';
