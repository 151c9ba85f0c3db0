import { applyChanges, builtInPack, emptyBooks, enlistUnit, newCard, startForce, type Books, type Card } from '..';
import { carryPast, pastOf } from '.';

const pack = builtInPack('crusade-10e')!;
const lists = { factionKeywords: [], selectableKeywords: [], grantedKeywords: [], weapons: [], wargear: [] };
const unit = (name: string, points = 100) => ({
  name,
  datasheet: name,
  points,
  models: 1,
  keywords: ['CHARACTER'],
  ...lists,
});

it('brings all that a force had, debts and choices still owed included, under new ids and prices', () => {
  const lord: Card = {
    ...newCard('lord', unit('Lord')),
    ...{ xp: 20, promotions: 3, honoursDue: 1, setbacksDue: 1, scars: ['Fatigued'], badges: ['First Blood'] },
    honours: [{ category: 'trait', name: 'Old Grudge' }],
    counters: [{ id: 'glory', value: 2 }],
  };
  const boons = { freeRequisitions: ['fresh-recruits'], recruitXp: [3] };
  const record = { rp: -1, battles: 9, victories: 4, boons, counters: [{ id: 'favour', value: 5 }] };
  const old: Books = {
    ...emptyBooks('Host', 'Orks'),
    ...record,
    firstCharacter: 'lord',
    cards: [newCard('aide', unit('Aide')), lord],
  };

  let books = applyChanges(emptyBooks('Host', 'Orks'), startForce(pack, emptyBooks('Host', 'Orks')));
  books = applyChanges(books, enlistUnit(pack, books, 'aide2', unit('Aide')));
  books = applyChanges(books, enlistUnit(pack, books, 'lord2', unit('Lord', 120)));
  const past = pastOf(
    old,
    ['aide', 'lord'].map((was) => ({ was, unitId: `${was}2` })),
  );

  expect(applyChanges(books, carryPast(pack, books, past))).toEqual({
    ...old,
    supplyLimit: 1000,
    firstCharacter: 'lord2',
    cards: [newCard('aide2', unit('Aide')), { ...lord, unitId: 'lord2', points: 120 }],
  });
});
