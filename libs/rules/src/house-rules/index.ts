export * from './apply';
export * from './built-in';
export { packWarnings } from './check-pack';
export * from './compare';
export * from './derive';
export * from './faults';
export { ENTRY_DEFAULTS, HouseRules, isNamedList } from './schema';
