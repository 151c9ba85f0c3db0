export * from './apply';
export * from './built-in';
export { packWarnings } from './check-pack';
export * from './compare';
export * from './faults';
export { HouseRules } from './schema';
