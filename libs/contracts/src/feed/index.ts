export * from './asyncapi';
export * from './cloud-event';
export * from './public-events';
