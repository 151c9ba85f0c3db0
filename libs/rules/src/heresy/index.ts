export * from './odds';
export * from './pack';
export * from './profiles';
