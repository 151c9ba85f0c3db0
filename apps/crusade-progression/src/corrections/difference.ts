import type { EventData } from '@warledger/contracts';
import { canonicalJson } from '@warledger/ledger';
import { applyChanges, recordOf, unitOf, withoutFirst, type BookChange, type Books, type Card } from '@warledger/rules';
import type { Fact } from '../force/state';

const same = (a: unknown, b: unknown): boolean => canonicalJson([a]) === canonicalJson([b]);

function missingFrom<T>(items: readonly T[], others: readonly T[]): T[] {
  return others.reduce((left, other) => withoutFirst(left, (item) => same(item, other)), [...items]);
}

function everyCard({ cards, departed }: Books): Map<string, { card: Card; how?: 'removed' | 'lost' }> {
  return new Map([...cards.map((card) => ({ card })), ...departed].map((entry) => [entry.card.unitId, entry]));
}

function* cardDifference(from: Card, to: Card, rule: string): Generator<BookChange> {
  const { unitId } = to;
  if (!same(unitOf(from), unitOf(to))) yield { type: 'CardUpdated', data: { unitId, unit: unitOf(to) } };
  if (from.xp !== to.xp) yield { type: 'ExperienceChanged', data: { unitId, amount: to.xp - from.xp, rule } };
  for (const honour of missingFrom(from.honours, to.honours))
    yield { type: 'HonourLost', data: { unitId, honour, rule } };
  for (const honour of missingFrom(to.honours, from.honours))
    yield { type: 'HonourGained', data: { unitId, honour, rule } };
  for (const scar of missingFrom(from.scars, to.scars)) yield { type: 'ScarRemoved', data: { unitId, scar, rule } };
  for (const scar of missingFrom(to.scars, from.scars)) yield { type: 'ScarGained', data: { unitId, scar, rule } };
}

/**
 * The events that turn one set of books into another, with one net adjustment for roster. Every number moves by an
 * event of its own, so that sums hold.
 */
export function difference(from: Books, to: Books, rule: string): Fact[] {
  const changes: Fact[] = [];
  const units: EventData<'RosterCorrected'>['units'] = [];
  if (from.rp !== to.rp) changes.push({ type: 'RpChanged', data: { amount: to.rp - from.rp, rule } });
  if (from.supplyLimit !== to.supplyLimit) {
    changes.push({ type: 'SupplyLimitAdjusted', data: { change: to.supplyLimit - from.supplyLimit, reason: rule } });
  }
  if (!same(recordOf(from), recordOf(to)))
    changes.push({ type: 'RecordRestated', data: { record: recordOf(to), rule } });

  const before = everyCard(from);
  for (const [unitId, { card, how }] of everyCard(to)) {
    const old = before.get(unitId);
    if (!old) throw new Error(`A replay made the unit ${unitId}, which was never added`);
    if (old.how && !how) changes.push({ type: 'CardReopened', data: { unitId, rule } });
    const moved = [...cardDifference(old.card, card, rule)];
    const [reached] = applyChanges({ ...from, cards: [old.card], departed: [] }, moved).cards;
    changes.push(...moved);
    if (!same(reached, card)) changes.push({ type: 'CardRestated', data: { unitId, card, rule } });
    if (how && how !== old.how)
      changes.push({ type: 'CardClosed', data: { unitId, ...(how === 'lost' && { lost: true }) } });
    if ((how === 'lost') !== (old.how === 'lost') || !same(unitOf(old.card), unitOf(card))) {
      units.push({ unitId, lost: how === 'lost', unit: unitOf(card) });
    }
  }
  return units.length > 0 ? [...changes, { type: 'RosterCorrected', data: { units } }] : changes;
}
