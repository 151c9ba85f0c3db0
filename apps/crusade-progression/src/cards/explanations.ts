import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { eventId } from '@warledger/ledger';
import {
  cardOf,
  counterValue,
  countersOf,
  crusadePoints,
  honourCrusadePoints,
  supplyUsed,
  total,
  type Books,
  type Card,
} from '@warledger/rules';
import type { Chronicled } from '../force/forces';
import { evolve, noForce, type ForceCommit, type ForceEvent } from '../force/state';

const Line = Type.Object({
  amount: Type.Integer({ description: 'What it adds to the total.' }),
  rule: Type.String({ description: 'The rule behind it.' }),
  subject: Type.Optional(Type.String({ description: 'The honour, scar or unit that it concerns.' })),
  lostToCap: Type.Optional(Type.Integer({ description: 'What more it would have added, but for a cap.' })),
  eventId: Type.String(),
  at: time('When it was recorded.'),
  actor: Type.Object({ memberId: Type.Optional(id('the member who set it going; absent for a deadline')) }),
  battleId: Type.Optional(id('the battle that caused it')),
  rulingId: Type.Optional(id('the ruling that caused it')),
});
type Line = Static<typeof Line>;
type Entry = Pick<Line, 'amount' | 'rule' | 'subject' | 'lostToCap'>;

const Explanation = Type.Object({ total: Type.Integer(), lines: Type.Array(Line) }, { title: 'Explanation' });
type Explanation = Static<typeof Explanation>;

const Counters = Type.Array(
  Type.Object({ id: Type.String({ description: "The counter's id." }), ...Explanation.properties }),
);

export const ForceHistory = Type.Object({
  rp: Explanation,
  supplyLimit: Explanation,
  supplyUsed: Explanation,
  battles: Explanation,
  victories: Explanation,
  crusadePoints: Explanation,
  counters: Counters,
});
export type ForceHistory = Static<typeof ForceHistory>;

export const CardHistory = Type.Object({
  xp: Explanation,
  crusadePoints: Explanation,
  points: Explanation,
  battles: Explanation,
  survived: Explanation,
  kills: Explanation,
  agendas: Explanation,
  veteranTally: Explanation,
  counters: Counters,
});
export type CardHistory = Static<typeof CardHistory>;

function explain(history: readonly ForceCommit[], entryFor: (event: ForceEvent) => Entry | false): Explanation {
  const lines = history.flatMap((commit) =>
    commit.events.flatMap((event, index): Line | [] => {
      const entry = entryFor(event);
      if (!entry) return [];
      const { battleId, rulingId }: { battleId?: string; rulingId?: string } = event.data;
      return {
        ...entry,
        eventId: eventId(commit, index),
        at: commit.at,
        actor: { memberId: commit.actor.memberId },
        battleId,
        rulingId,
      };
    }),
  );
  return { total: total(lines, (line) => line.amount), lines };
}

/** For events that name no rule of their own. */
const RULES: Partial<Record<ForceEvent['type'], string>> = {
  CrusadeRecordUpdated: 'A new Crusade force',
  CardOpened: 'Unit added',
  CardUpdated: 'Unit changed',
  CardClosed: 'Unit left',
  CardReopened: 'Unit brought back',
  UnitLost: 'Unit lost for good',
  BattleTallied: 'Battle fought',
  VictoryTallied: 'Battle won',
  TalliesMarked: 'Battle fought',
};

function anyCard(books: Books, unitId: string): Card | undefined {
  return cardOf(books, unitId) ?? books.departed.find(({ card }) => card.unitId === unitId)?.card;
}

/** Explains a figure that no event states, by reading it off the books after each. With `unitId`, it is that unit's. */
function follow(history: readonly ForceCommit[], figure: (books: Books) => number, unitId?: string): Explanation {
  let state = noForce;
  let before = 0;
  return explain(history, (event) => {
    const about = 'unitId' in event.data ? event.data.unitId : undefined;
    if (unitId !== undefined && about !== unitId) return false;
    state = evolve(state, event);
    const amount = figure(state.books) - before;
    before += amount;
    const rule = RULES[event.type] ?? ('rule' in event.data ? event.data.rule : undefined) ?? 'Crusade card changed';
    const subject = about === undefined || about === unitId ? undefined : anyCard(state.books, about)?.name;
    return amount !== 0 && { amount, rule, subject };
  });
}

export function explainForce({ history, pack, state }: Chronicled): ForceHistory {
  // An event leaves all cards but one as they were.
  const worths = new WeakMap<Card, number>();
  const worth = (card: Card): number => {
    const points = worths.get(card) ?? crusadePoints(pack, card);
    worths.set(card, points);
    return points;
  };
  return {
    rp: explain(
      history,
      ({ type, data }) => type === 'RpChanged' && { amount: data.amount, rule: data.rule, lostToCap: data.lostToCap },
    ),
    supplyLimit: explain(
      history,
      ({ type, data }) =>
        (type === 'SupplyLimitAdjusted' || type === 'SupplyLimitNoted') && { amount: data.change, rule: data.reason },
    ),
    supplyUsed: follow(history, (books) => supplyUsed(books.cards)),
    battles: follow(history, (books) => books.battles),
    victories: follow(history, (books) => books.victories),
    crusadePoints: follow(history, (books) => total(books.cards, worth)),
    counters: countersOf(pack, state.books.faction, 'force').map((rule) => ({
      id: rule.id,
      ...follow(history, (books) => counterValue(rule, books)),
    })),
  };
}

/** Crusade points are derived, so each honour and scar is valued as it would be on the card today. */
export function explainCard({ history, pack, state }: Chronicled, card: Card): CardHistory {
  const onCard = (figure: (then: Card) => number): Explanation =>
    follow(
      history,
      (books) => {
        const then = anyCard(books, card.unitId);
        return then ? figure(then) : 0;
      },
      card.unitId,
    );
  const own = (entryFor: (event: ForceEvent) => Entry | false): Explanation =>
    explain(history, (event) => 'unitId' in event.data && event.data.unitId === card.unitId && entryFor(event));
  return {
    xp: own(
      ({ type, data }) =>
        type === 'ExperienceChanged' && { amount: data.amount, rule: data.rule, lostToCap: data.lostToCap },
    ),
    crusadePoints: own(({ type, data }) => {
      if (type === 'HonourGained' || type === 'HonourLost') {
        const worth = honourCrusadePoints(pack, card, data.honour);
        return { amount: type === 'HonourGained' ? worth : -worth, rule: data.rule, subject: data.honour.name };
      }
      if (type !== 'ScarGained' && type !== 'ScarRemoved') return false;
      const worth = pack.outOfAction.scarCrusadePoints;
      return { amount: type === 'ScarGained' ? worth : -worth, rule: data.rule, subject: data.scar };
    }),
    points: onCard(({ points }) => points),
    battles: onCard(({ tallies }) => tallies.battles),
    survived: onCard(({ tallies }) => tallies.survived),
    kills: onCard(({ tallies }) => tallies.kills),
    agendas: onCard(({ tallies }) => tallies.agendas),
    veteranTally: onCard(({ veteran }) => veteran?.tally ?? 0),
    counters: countersOf(pack, state.books.faction, 'unit').map((rule) => ({
      id: rule.id,
      ...onCard((then) => counterValue(rule, then)),
    })),
  };
}
