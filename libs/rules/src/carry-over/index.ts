import { Value } from '@sinclair/typebox/value';
import { cardOf, unitOf, type Books } from '../crusade/books';
import { newCard, Unit, type Card } from '../crusade/card';
import type { BookChange, ForceRecord } from '../crusade/changes';
import { Draft } from '../crusade/draft';
import type { CrusadePack } from '../crusade/pack/pack';

const rule = 'Carried over';

/** What a card holds besides its unit. */
export type CardPast = Omit<Card, keyof Unit>;

/** What a force brings from an earlier season, under its units' new ids. */
export interface ForcePast {
  readonly rp: number;
  readonly record: ForceRecord;
  readonly cards: readonly CardPast[];
}

function pastOfCard(card: Card): CardPast {
  return Object.fromEntries(
    Object.entries(card).filter(([field]) => !Object.hasOwn(Unit.properties, field)),
  ) as CardPast;
}

export function pastOf(books: Books, units: readonly { unitId: string; was: string }[]): ForcePast {
  const { rp, battles, victories, counters, boons } = books;
  // A first CHARACTER that is gone keeps its old id, so that no other takes its place.
  const firstCharacter = units.find(({ was }) => was === books.firstCharacter)?.unitId ?? books.firstCharacter;
  const cards = units.flatMap(({ unitId, was }) => {
    const card = cardOf(books, was);
    return !card || Value.Equal(card, newCard(was, unitOf(card))) ? [] : [{ ...pastOfCard(card), unitId }];
  });
  return { rp, record: { battles, victories, counters, boons, ...(firstCharacter && { firstCharacter }) }, cards };
}

/** Makes new books read as the old ones did. XP, honours and scars each get a line, so that a card explains them. */
export function carryPast(pack: CrusadePack, books: Books, { rp, record, cards }: ForcePast): BookChange[] {
  const draft = new Draft(pack, books);
  draft.changeRp(rp - books.rp, rule);
  draft.add('RecordRestated', { record, rule });
  for (const past of cards) {
    const { unitId, xp, honours, scars } = past;
    const card = draft.card(unitId);
    if (!card) continue;
    if (xp !== card.xp) draft.add('ExperienceChanged', { unitId, amount: xp - card.xp, rule });
    for (const honour of honours) draft.add('HonourGained', { unitId, honour, rule });
    for (const scar of scars) draft.add('ScarGained', { unitId, scar, rule });
    draft.add('CardRestated', { unitId, card: { ...unitOf(card), ...past }, rule });
  }
  return draft.changes;
}
