import { refuse, type Refused } from '../refusal';
import { newCard, Unit, type BonusHonour, type Card, type Counter, type Honour, type Tallies } from './card';
import type { BookChange, ForceRecord } from './changes';
import { sameName } from './names';

export interface DepartedCard {
  card: Card;
  how: 'removed' | 'lost';
}

/** All that Crusade keeps about one force. */
export interface Books extends ForceRecord {
  name: string;
  faction: string;
  /** Below 0 only when an organiser has let a purchase stand that a correction left unpaid. */
  rp: number;
  supplyLimit: number;
  cards: Card[];
  departed: DepartedCard[];
}

export function emptyBooks(name: string, faction: string): Books {
  const boons = { freeRequisitions: [], recruitXp: [] };
  return {
    name,
    faction,
    rp: 0,
    supplyLimit: 0,
    battles: 0,
    victories: 0,
    counters: [],
    boons,
    cards: [],
    departed: [],
  };
}

export function cardOf(force: { cards: readonly Card[] }, unitId: string | undefined): Card | undefined {
  return force.cards.find((card) => card.unitId === unitId);
}

export function requireCard(books: Books, unitId: string): Card | Refused {
  const card = cardOf(books, unitId);
  if (card) return card;
  const gone = books.departed.find((each) => each.card.unitId === unitId);
  if (!gone) return refuse('unit-not-found', `${books.name} has no unit with the id ${unitId}`);
  return refuse('unit-gone', `${gone.card.name} was ${gone.how === 'lost' ? 'lost for good' : 'removed'}`);
}

const isUnitField = (field: string): boolean => Object.hasOwn(Unit.properties, field);

/** The part of a card that the Order of Battle owns. */
export function unitOf(card: Unit): Unit {
  return Object.fromEntries(Object.entries(card).filter(([field]) => isUnitField(field))) as Unit;
}

function withUnit(card: Card, unit: Unit): Card {
  return { ...Object.fromEntries(Object.entries(card).filter(([field]) => !isUnitField(field))), ...unit } as Card;
}

/** A bonus honour that only this category can use is spent before one that any can. */
export function bonusHonourFor(card: Card, category: Honour['category']): BonusHonour | undefined {
  return (
    card.bonusHonours.find((each) => each.category === category) ?? card.bonusHonours.find((each) => !each.category)
  );
}

export function withoutFirst<T>(items: readonly T[], matches: (item: T) => boolean): T[] {
  const index = items.findIndex(matches);
  return items.filter((_, each) => each !== index);
}

function withCounter(counters: readonly Counter[], id: string, value: number): Counter[] {
  return [...counters.filter((counter) => counter.id !== id), { id, value }];
}

function addTallies(a: Tallies, b: Tallies): Tallies {
  const sum = { ...a };
  for (const tally of Object.keys(sum) as (keyof Tallies)[]) sum[tally] += b[tally];
  return sum;
}

function applyToCard(card: Card, { type, data }: BookChange): Card {
  switch (type) {
    case 'CardUpdated':
      return withUnit(card, data.unit);
    case 'CardRestated':
      return data.card;
    case 'TalliesMarked': {
      const veteran = card.veteran && { ...card.veteran, tally: card.veteran.tally + (data.veteranMarks ?? 0) };
      return { ...card, tallies: addTallies(card.tallies, data.tallies), ...(veteran && { veteran }) };
    }
    case 'ExperienceChanged':
      return { ...card, xp: card.xp + data.amount };
    case 'RankGained':
      return { ...card, promotions: card.promotions + 1, honoursDue: card.honoursDue + data.honoursDue };
    case 'BonusHonourWon':
      return { ...card, bonusHonours: [...card.bonusHonours, data.bonus] };
    case 'HonourGained': {
      const bonus = data.spent === 'bonus' ? bonusHonourFor(card, data.honour.category) : undefined;
      return {
        ...card,
        honours: [...card.honours, data.honour],
        honoursDue: card.honoursDue - (data.spent === 'rank' ? 1 : 0),
        bonusHonours: withoutFirst(card.bonusHonours, (each) => each === bonus),
        ...(data.spent === 'tally' && card.veteran && { veteran: { ...card.veteran, tally: 0 } }),
      };
    }
    case 'HonourForgone':
      return { ...card, honoursDue: card.honoursDue - 1 };
    case 'HonourLost': {
      const { name, category } = data.honour;
      return {
        ...card,
        honours: withoutFirst(card.honours, (each) => each.name === name && each.category === category),
      };
    }
    case 'SetbacksDueChanged':
      return { ...card, setbacksDue: (card.setbacksDue ?? 0) + data.amount };
    case 'ScarGained':
      return { ...card, scars: [...card.scars, data.scar] };
    case 'ScarRemoved':
      return { ...card, scars: withoutFirst(card.scars, (scar) => sameName(scar, data.scar)) };
    case 'UpgradeGained': {
      const { upgrade, legendaryVeterans, veteran } = data;
      const upgrades = [...card.upgrades, upgrade];
      return { ...card, upgrades, ...(legendaryVeterans && { legendaryVeterans }), ...(veteran && { veteran }) };
    }
    case 'BadgeGained':
      return { ...card, badges: [...card.badges, data.badge] };
    case 'BadgeRemoved':
      return { ...card, badges: withoutFirst(card.badges, (badge) => sameName(badge, data.badge)) };
    case 'CounterChanged':
      return { ...card, counters: withCounter(card.counters, data.counter, data.value) };
    default:
      return card;
  }
}

export function applyChange(books: Books, change: BookChange): Books {
  const { type, data } = change;
  switch (type) {
    case 'CardOpened': {
      const cards = [...books.cards, newCard(data.unitId, data.unit)];
      return { ...books, cards, ...(data.firstCharacter && { firstCharacter: data.unitId }) };
    }
    case 'CardClosed':
    case 'UnitLost': {
      const how = type === 'UnitLost' || data.lost ? 'lost' : 'removed';
      const card = cardOf(books, data.unitId) ?? books.departed.find((each) => each.card.unitId === data.unitId)?.card;
      if (!card) return books;
      const departed: DepartedCard[] = [...books.departed.filter((each) => each.card !== card), { card, how }];
      return { ...books, cards: books.cards.filter((each) => each !== card), departed };
    }
    case 'CardReopened': {
      const gone = books.departed.find(({ card }) => card.unitId === data.unitId);
      if (!gone) return books;
      return { ...books, cards: [...books.cards, gone.card], departed: books.departed.filter((each) => each !== gone) };
    }
    case 'RecordRestated':
      return { ...books, ...data.record };
    case 'RpChanged':
      return { ...books, rp: books.rp + data.amount };
    case 'SupplyLimitAdjusted':
    case 'SupplyLimitNoted':
      return { ...books, supplyLimit: books.supplyLimit + data.change };
    case 'BattleTallied':
      return { ...books, battles: books.battles + 1 };
    case 'VictoryTallied':
      return { ...books, victories: books.victories + 1 };
    case 'BoonsChanged':
      return { ...books, boons: data.boons };
    default: {
      if (type === 'CounterChanged' && data.unitId === undefined) {
        return { ...books, counters: withCounter(books.counters, data.counter, data.value) };
      }
      const apply = (card: Card): Card => (card.unitId === data.unitId ? applyToCard(card, change) : card);
      const departed = books.departed.map((each) => ({ ...each, card: apply(each.card) }));
      return { ...books, cards: books.cards.map(apply), departed };
    }
  }
}

export function applyChanges(books: Books, changes: readonly BookChange[]): Books {
  return changes.reduce(applyChange, books);
}
