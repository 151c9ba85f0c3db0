import { Injectable } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { isGuest, EVENT_CONTRACTS, time, type DomainEvent, type Names } from '@warledger/contracts';
import { commitId, Ledger, put, type Projection } from '@warledger/ledger';
import type { Chronicled } from '../order/history';
import { subjectsIn } from '../order/marks';

export const TimelineEntry = Type.Object(
  {
    id: Type.String({ description: "The event's id: its commit's, then its index there." }),
    number: Type.Integer({ description: "Its place in the league's order: 1, 2, 3, ... with no gaps." }),
    type: Type.String(),
    data: Type.Record(Type.String(), Type.Unknown()),
    sentence: Type.String({ description: "What happened, with today's names." }),
    service: Type.String({ description: 'The service that recorded it.' }),
    actor: Type.Object(
      {
        memberId: Type.Optional(Type.String()),
        automatic: Type.Boolean({ description: 'No person did.' }),
        app: Type.Optional(
          Type.Object({ id: Type.String(), name: Type.String() }, { description: 'The app that acted for them.' }),
        ),
      },
      { description: 'Who set it going.' },
    ),
    at: time('When it was recorded.'),
    cause: Type.Optional(Type.String({ description: 'The commit that it answers. A command has none.' })),
    correlation: Type.String({ description: 'The commit that began its chain of causes.' }),
  },
  { title: 'TimelineEntry' },
);
export type TimelineEntry = Static<typeof TimelineEntry>;

/** The name that an event gives to a force or a unit, if it gives one. */
export function namingIn({ type, data }: DomainEvent): { id: string; name: string } | undefined {
  if (type === 'ForceStarted' || type === 'ForceRenamed') return { id: data.forceId, name: data.name };
  if (type === 'UnitAdded' || type === 'UnitChanged' || type === 'RefitApplied') {
    return { id: data.unitId, name: data.unit.name };
  }
  return undefined;
}

/** The latest name of every force and unit. */
export const knownNames: Projection<{ id: string; name: string }, DomainEvent> = {
  name: 'names',
  version: 1,
  project(event) {
    const naming = namingIn(event);
    return naming ? [put(naming.id, naming)] : [];
  },
};

export function namesBy(nameOf: (id: string) => string | undefined): Names {
  return {
    force: (id) => nameOf(id) ?? (isGuest(id) ? 'a guest' : 'a force'),
    unit: (id) => nameOf(id) ?? 'a unit',
  };
}

/** Somebody who founds or joins a league is not a member until that very commit. */
export function actingMember({ actor, events }: Chronicled['commit']): string | undefined {
  const own = (events as readonly DomainEvent[]).flatMap(({ type, data }) =>
    (type === 'MemberJoined' || type === 'MemberClaimed') && data.accountId === actor.accountId ? [data.memberId] : [],
  );
  return actor.memberId ?? own[0];
}

/** Puts events into words. */
@Injectable()
export class Entries {
  constructor(private readonly ledger: Ledger) {}

  async tell(league: string, events: readonly Chronicled[]): Promise<TimelineEntry[]> {
    const names = await this.namesIn(league, events);
    return events.map(({ id, number, type, data, commit }) => ({
      id,
      number,
      type,
      data: data as Record<string, unknown>,
      sentence: EVENT_CONTRACTS.get(type)?.tell(data, names) ?? type,
      service: commit.source,
      actor: { memberId: actingMember(commit), automatic: commit.actor.accountId === null, app: commit.actor.app },
      at: commit.at,
      cause: commit.cause ? commitId(commit.cause) : undefined,
      correlation: commitId(commit.correlation),
    }));
  }

  async namesIn(league: string, events: readonly Chronicled[]): Promise<Names> {
    const lookup = this.ledger.read(knownNames);
    // The order may be marked further than the inbox has taken the lookups.
    await lookup.reach(league, Math.max(0, ...events.map(({ mark }) => mark.sequence)));
    const ids = new Set(events.flatMap(({ data }) => Array.from(subjectsIn(data), ([, id]) => id)));
    const names = new Map((await lookup.getMany(league, [...ids])).map(({ id, name }) => [id, name]));
    return namesBy((id) => names.get(id));
  }
}
