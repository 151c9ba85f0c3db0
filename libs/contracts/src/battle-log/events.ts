import type { EventOf } from '../event';
import { casualtyEvents } from './casualty-events';
import { logEvents } from './log-events';

export const battleLogEvents = { ...logEvents, ...casualtyEvents };
export type BattleLogEvent = EventOf<typeof battleLogEvents>;
