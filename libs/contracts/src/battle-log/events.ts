import type { EventOf } from '../event';
import { casualtyEvents } from './casualty-events';

export const battleLogEvents = { ...casualtyEvents };
export type BattleLogEvent = EventOf<typeof battleLogEvents>;
