import { Injectable } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { isDateTime, LOGGING_SERVICES, time, type EventType } from '@warledger/contracts';
import { mergePositions, type Positions } from '@warledger/ledger';
import { found, Problem } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { History, namesAnEvent } from '../order/history';
import { LeagueOrder } from '../order/league-order';
import { tag, type Mark } from '../order/marks';

export const Moment = Type.Object(
  {
    kind: oneOf(['time', 'event', 'battle', 'ruling'], 'What named it.'),
    number: Type.Integer({ description: 'The number of the latest event that it includes, or 0.' }),
    at: Type.Optional(time('When that event was recorded.')),
    positions: Type.Record(Type.String(), Type.Integer(), {
      description: "How far each service's log had come. `chronicle` counts the commits of the league's order.",
    }),
  },
  { title: 'Moment' },
);
export type Moment = Static<typeof Moment>;

const BATTLE_OR_RULING = /^(battle|ruling)_[0-9a-f]{20}$/;
const BATTLES = 'battle-resolution';
const NOTHING: Positions = Object.fromEntries(LOGGING_SERVICES.map((source) => [source, 0]));

const typed = (type: EventType): string => tag('type', type);

/** `since` gives the positions of the logs in which none of the marks lies further on. */
function momentOf(kind: Moment['kind'], marks: readonly Mark[], since: Positions = {}): Moment {
  const last = marks.toSorted((a, b) => a.sequence - b.sequence).at(-1);
  const positions = mergePositions(NOTHING, since, ...marks.map(({ source, position }) => ({ [source]: position })));
  return { kind, number: last?.events ?? 0, at: last?.at, positions: { ...positions, chronicle: last?.sequence ?? 0 } };
}

/** Turns the name of a moment into a position in each service's log. */
@Injectable()
export class Moments {
  constructor(
    private readonly order: LeagueOrder,
    private readonly history: History,
  ) {}

  async resolve(league: string, given: string): Promise<Moment> {
    await this.order.head(league);
    const name = given.trim();
    // RFC 3339 allows a space before the time, and a query turns an offset's plus sign into one.
    const instant = name
      .toUpperCase()
      .replace(/^(\d{4}-\d\d-\d\d) /, '$1T')
      .replace(/ (\d\d:\d\d)$/, '+$1');
    if (isDateTime(instant)) return this.atTime(league, Date.parse(instant));
    if (/^0+$/.test(name)) return momentOf('event', []);
    if (namesAnEvent(name)) {
      return this.justAfter(league, 'event', found(await this.history.named(league, name), 'event').mark);
    }
    const kind = BATTLE_OR_RULING.exec(name)?.[1];
    if (kind === 'battle') return this.justAfter(league, kind, found(await this.conclusionOf(league, name), kind));
    if (kind === 'ruling') {
      return this.justAfter(league, kind, found(await this.first(league, tag(kind, name), ['RulingMade']), kind));
    }
    const detail =
      'A moment is a time with its offset (2026-03-14T19:30:00Z), an event id (roster.12.0), an event number, ' +
      "or a battle's or a ruling's id.";
    throw new Problem(400, 'invalid-moment', detail);
  }

  /** Each log's own times never run backwards, though those of the merged order may. */
  private async atTime(league: string, milliseconds: number): Promise<Moment> {
    const at = { $lte: new Date(Math.min(milliseconds, Date.parse('9999-01-01'))).toISOString() };
    const ends = LOGGING_SERVICES.map((source) => this.order.find(league, { source, at }, { at: -1, sequence: -1 }, 1));
    return momentOf('time', (await Promise.all(ends)).flat());
  }

  /** A log moves past the commit only as far as its own answer, so a command that came meanwhile stays out. */
  private async justAfter(league: string, kind: Moment['kind'], mark: Mark): Promise<Moment> {
    const marks = [mark, ...(await this.history.consequencesOf(league, mark))];
    for (const deferred of marks.filter(({ tags }) => tags.includes(typed('UpdateDeferred')))) {
      const force = deferred.tags.find((each) => each.startsWith(tag('force', ''))) ?? '';
      const settled = await this.first(league, force, ['RequisitionBought', 'RequisitionRefunded'], deferred.sequence);
      if (settled) marks.push(settled, ...(await this.history.consequencesOf(league, settled)));
    }
    return momentOf(kind, marks, mark.positions);
  }

  /** The confirmation or ruling that first concluded a battle, or else the latest that has happened in it. */
  private async conclusionOf(league: string, battleId: string): Promise<Mark | undefined> {
    const battle = tag('battle', battleId);
    const concluded = await this.first(league, battle, ['BattleConfirmed', 'RulingMade']);
    return concluded ?? (await this.order.find(league, { tags: battle, source: BATTLES }, { sequence: -1 }, 1))[0];
  }

  private async first(league: string, about: string, types: EventType[], after: number = 0): Promise<Mark | undefined> {
    const where = { $and: [{ tags: about }, { tags: { $in: types.map(typed) } }], sequence: { $gt: after } };
    return (await this.order.find(league, where, { sequence: 1 }, 1))[0];
  }
}
