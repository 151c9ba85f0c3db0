export * from './datasheet';
export * from './loadout';
export * from './match';
export * from './merge';
