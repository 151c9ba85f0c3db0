export * from './award-events';
export * from './events';
export * from './list-events';
