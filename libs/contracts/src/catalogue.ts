import { battleEvents } from './battle-resolution/events';
import { progressionEvents } from './crusade-progression/events';
import { diceEvents } from './dice';
import type { EventContract, EventOf } from './event';
import { feedEvents } from './feed/events';
import { leagueEvents } from './league/events';
import { catalogueEvents } from './roster/catalogue-events';
import { rosterEvents } from './roster/events';
import { scoringEvents } from './scoring/events';
import { rankingEvents } from './scoring/ranking-events';
import { seasonEvents } from './seasons/events';
import { campaignEvents } from './campaigns/events';
import { pairingEvents } from './pairings/events';
import { pacingEvents } from './pacing/events';
import { challengeEvents } from './challenges/events';
import { battleLogEvents } from './battle-log/events';
import { scorecardEvents } from './scorecards/events';
import { webhookEvents } from './webhooks/events';

const all = {
  ...leagueEvents,
  ...rosterEvents,
  ...catalogueEvents,
  ...progressionEvents,
  ...battleEvents,
  ...scoringEvents,
  ...rankingEvents,
  ...seasonEvents,
  ...campaignEvents,
  ...pairingEvents,
  ...pacingEvents,
  ...challengeEvents,
  ...battleLogEvents,
  ...scorecardEvents,
  ...diceEvents,
  ...feedEvents,
  ...webhookEvents,
};

export type DomainEvent = EventOf<typeof all>;
export type EventType = DomainEvent['type'];
export type EventNamed<Name extends EventType> = Extract<DomainEvent, { type: Name }>;
export type EventData<Name extends EventType> = EventNamed<Name>['data'];

export const EVENT_CONTRACTS: ReadonlyMap<string, EventContract> = new Map(Object.entries(all));

/** When an event changes shape, add the step from its last version here. Stored events are never rewritten. */
export const EVENT_UPCASTERS: Readonly<Partial<Record<EventType, readonly ((data: never) => unknown)[]>>> = {};
