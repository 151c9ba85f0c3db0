export * from './die';
