import { registerFormats } from './formats';

export * from './battle-resolution/events';
export * from './battle-resolution/requests';
export * from './battle-resolution/ruling-preview';
export * from './battle-resolution/views';
export * from './catalogue';
export * from './crusade-progression/events';
export * from './crusade-progression/roster-orders';
export * from './crusade-progression/views';
export * from './dice';
export * from './event';
export { isDateTime } from './formats';
export * from './league/events';
export * from './positions';
export * from './roster/catalogue-events';
export * from './roster/events';
export * from './scoring/events';
export * from './scoring/ranking-events';
export * from './scoring/records';
export * from './scoring/standings';
export * from './services';
export * from './seasons';
export * from './campaigns';
export * from './pairings';
export * from './pacing';
export * from './challenges';

registerFormats();
