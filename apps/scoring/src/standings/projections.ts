import { rankingEvents, scoringEvents } from '@warledger/contracts';
import type { Attendance, DomainEvent, RankingEvent, ScoringEvent } from '@warledger/contracts';
import { put, type Actor, type Logged, type Projection } from '@warledger/ledger';

export interface Posting {
  readonly seasonId: string;
  readonly position: number;
  readonly eventId: string;
  readonly actor: Actor;
  readonly at: string;
  readonly event: ScoringEvent | RankingEvent;
}

export function postingOf({ id: eventId, type, data, commit: { position, actor, at } }: Logged): Posting | undefined {
  if (!(type in scoringEvents || type in rankingEvents)) return undefined;
  const event = { type, data } as Posting['event'];
  return { seasonId: event.data.seasonId, position, eventId, actor, at, event };
}

/** Each season's events, one to a document, so that a table can be brought forward, or folded to any moment. */
export const postings: Projection<Posting, Posting['event']> = {
  name: 'postings',
  version: 1,
  indexes: [{ seasonId: 1, position: 1 }],
  project(event) {
    const posting = postingOf(event);
    return posting ? [put(event.id, posting)] : [];
  },
};

export interface ForceLabel {
  readonly name: string;
  readonly faction: string;
  readonly memberId: string;
  /** Active, unless stated. */
  readonly attendance?: Attendance;
}

export interface Relabelling {
  readonly forceId: string;
  /** In roster's log. */
  readonly position: number;
  readonly label: Partial<ForceLabel>;
}

/** Every name, player and attendance that a force has had. */
export const relabellings: Projection<Relabelling, DomainEvent> = {
  name: 'relabellings',
  version: 1,
  indexes: [{ forceId: 1, position: 1 }],
  project({ id, type, data, commit: { position } }) {
    switch (type) {
      case 'ForceStarted': {
        const { forceId, name, faction, memberId } = data;
        return [put(id, { forceId, position, label: { name, faction, memberId } })];
      }
      case 'ForceRenamed':
        return [put(id, { forceId: data.forceId, position, label: { name: data.name } })];
      case 'ForceHandedOver':
        return [put(id, { forceId: data.forceId, position, label: { memberId: data.memberId } })];
      case 'AttendanceChanged':
        return [put(id, { forceId: data.forceId, position, label: { attendance: data.attendance } })];
      default:
        return [];
    }
  },
};

/** Where in the league's log each season began, which tells the current one of an earlier moment. */
export const seasonOpenings: Projection<{ seasonId: string; position: number }, DomainEvent> = {
  name: 'season-openings',
  version: 1,
  indexes: [{ position: 1 }],
  project: ({ type, data, commit: { position } }) =>
    type === 'SeasonOpened' ? [put(data.seasonId, { seasonId: data.seasonId, position })] : [],
};
