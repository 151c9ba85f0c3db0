export * from './datasheet';
export * from './loadout';
export * from './match';
export * from './merge';
export * from './over-limit';
export * from './unit-price';
