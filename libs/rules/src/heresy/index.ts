export * from './attack';
export { Check, CheckRolled, resolveCheck } from './checks';
export * from './initiative';
export * from './odds';
export * from './orders';
export * from './pack';
export * from './profiles';
export { Aftermath } from './statuses';
export { counted, Need, Progress, Step, Throws, type Dice } from './tray';
