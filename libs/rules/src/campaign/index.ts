export * from './allegiance';
export * from './campaign';
export * from './map-size';
export * from './phases';
export * from './plan';
export * from './territory';
