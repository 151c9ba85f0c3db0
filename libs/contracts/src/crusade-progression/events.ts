import type { EventOf } from '../event';
import { rosterOrderEvents } from './roster-orders';

export const progressionEvents = { ...rosterOrderEvents };
export type ProgressionEvent = EventOf<typeof progressionEvents>;
