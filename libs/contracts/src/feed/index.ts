export * from './asyncapi';
export * from './cloud-event';
export * from './public-data';
export * from './public-events';
