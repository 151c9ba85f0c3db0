import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { eventId } from '@warledger/ledger';
import {
  applyChange,
  cardOf,
  honourCrusadePoints,
  isBookChange,
  supplyUsed,
  total,
  type Books,
  type Card,
  type CrusadePack,
} from '@warledger/rules';
import { noForce, type ForceCommit, type ForceEvent } from '../force/state';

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

export const ForceHistory = Type.Object({ rp: Explanation, supplyLimit: Explanation, supplyUsed: Explanation });
export type ForceHistory = Static<typeof ForceHistory>;

export const CardHistory = Type.Object({ xp: Explanation, crusadePoints: Explanation });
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

const SUPPLY_RULES: Partial<Record<ForceEvent['type'], string>> = {
  CardOpened: 'Unit added',
  CardUpdated: 'Unit changed',
  CardClosed: 'Unit left',
  CardReopened: 'Unit brought back',
  UnitLost: 'Unit lost for good',
};

function explainSupplyUsed(history: readonly ForceCommit[]): Explanation {
  let books: Books = noForce.books;
  return explain(history, (event) => {
    const rule = SUPPLY_RULES[event.type];
    if (!rule || !isBookChange(event) || !('unitId' in event.data)) return false;
    const before = books;
    books = applyChange(books, event);
    const amount = supplyUsed(books.cards) - supplyUsed(before.cards);
    return (
      amount !== 0 && {
        amount,
        rule,
        subject: (cardOf(books, event.data.unitId) ?? cardOf(before, event.data.unitId))?.name,
      }
    );
  });
}

export function explainForce(history: readonly ForceCommit[]): ForceHistory {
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
    supplyUsed: explainSupplyUsed(history),
  };
}

/** Crusade points are derived, so each honour and scar is valued as it would be on the card today. */
export function explainCard(pack: CrusadePack, card: Card, history: readonly ForceCommit[]): CardHistory {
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
  };
}
