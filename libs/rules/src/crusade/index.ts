export * from './card';
export * from './crusade-10e';
export * from './names';
export * from './pack/entries';
export * from './pack/pack';
export * from './report';
export { BattleRole, HonourCategory, KeywordRule } from './schema';
