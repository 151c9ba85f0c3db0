import { buyRequisition, crusadePoints, type Books, type CrusadePack, type RequisitionOrder } from '.';
import { accepted, after, card, codeOf, host, lord, pack, someHonours, squad, withPolicies } from './testing/forces';

const buy = (books: Books, order: RequisitionOrder, rules = pack) => buyRequisition(rules, books, order);
const bought = (books: Books, order: RequisitionOrder, rules = pack) => after(books, buy(books, order, rules));
const recruits = { requisition: 'fresh-recruits', unitId: 'Squad', models: 10, points: 200 };
const repair = { requisition: 'repair-and-recuperate', unitId: 'Squad', scar: 'Fatigued' };
const hero = { requisition: 'renowned-heroes', unitId: 'Lord', enhancement: 'Veil', points: 120 };
const rearm = { requisition: 'rearm-and-resupply', unitId: 'Lord', weapons: ['Blade', 'Lance'] };
const veterans = { requisition: 'legendary-veterans', unitId: 'Squad' };
const path = { requisition: 'tyrannic-war-veteran', unitId: 'Squad' };
const gun = { category: 'weapon' as const, name: 'Gun', modifications: ['Brutal', 'Precise'] };
const blade = { category: 'relic' as const, name: 'Artificer Weapon', weapon: 'Blade' };

describe('prices', () => {
  const prices = (order, cardWith) =>
    [0, 1, 2, 3, 4, 5, 6].map((count) => accepted(buy(host(cardWith(count)), order)).price);

  it('of Fresh Recruits run from 1 to 4, and are 3 with three honours', () => {
    expect(prices(recruits, (count) => [squad({ honours: someHonours(count) })])).toEqual([1, 2, 2, 3, 3, 4, 4]);
  });

  it('of Repair and Recuperate run from 1 to 5, and are 4 with three honours', () => {
    expect(prices(repair, (count) => [squad({ honours: someHonours(count), scars: ['Fatigued'] })])).toEqual([
      1, 2, 3, 4, 5, 5, 5,
    ]);
  });

  it('of Renowned Heroes run from 1 to 3, and are 2 with one other Enhancement', () => {
    const others = (count) =>
      Array.from({ length: count }, (_, index) => card(`Seer ${index}`, ['CHARACTER'], { enhancement: 'Orb' }));
    expect(prices(hero, (count) => [lord({ honoursDue: 1 }), ...others(count)])).toEqual([1, 2, 3, 3, 3, 3, 3]);
  });

  it('are named in a refusal', () => {
    expect(buy(host([squad({ honours: someHonours(3) })], { rp: 2 }), recruits)).toEqual({
      refused: { code: 'not-enough-rp', detail: 'Fresh Recruits costs 3 RP; Ashen Host has 2' },
    });
  });
});

it.each<[RequisitionOrder, number]>([
  [{ requisition: 'increase-supply-limit' }, 1],
  [hero, 1],
  [veterans, 3],
  [rearm, 1],
  [repair, 1],
  [recruits, 1],
  [path, 1],
])('debits %j, or refuses it with too little', (order, price) => {
  const cards = [lord({ honoursDue: 1 }), squad({ xp: 30, scars: ['Fatigued'] })];
  expect(bought(host(cards, { rp: price }), order).rp).toBe(0);
  expect(codeOf(buy(host(cards, { rp: price - 1 }), order))).toBe('not-enough-rp');
});

it.each<[string, Books, RequisitionOrder, string]>([
  ['an Enhancement with no rank gained', host([lord()], { firstCharacter: 'Lord' }), hero, 'no-honour-due'],
  [
    'an Enhancement for the second CHARACTER',
    host([lord()], { battles: 0, firstCharacter: 'Seer' }),
    hero,
    'no-honour-due',
  ],
  ['a second Enhancement', host([lord({ honoursDue: 1, enhancement: 'Orb' })]), hero, 'already-enhanced'],
  [
    'an Enhancement for an Epic Hero',
    host([lord({ honoursDue: 1, grantedKeywords: ['EPIC HERO'] })]),
    hero,
    'not-for-unit',
  ],
  ['an Enhancement when Disgraced', host([lord({ honoursDue: 1, scars: ['Disgraced'] })]), hero, 'scar-forbids'],
  [
    'an Enhancement with a Mark of Shame',
    host([lord({ honoursDue: 1, scars: ['Mark of Shame'] })]),
    hero,
    'scar-forbids',
  ],
  [
    'an Enhancement past the Supply Limit',
    host([lord({ honoursDue: 1 })], { supplyLimit: 119 }),
    hero,
    'supply-limit-exceeded',
  ],
  ['Legendary Veterans at 29 XP', host([squad({ xp: 29 })]), veterans, 'xp-too-low'],
  ['Legendary Veterans for a CHARACTER', host([lord({ xp: 30 })]), { ...veterans, unitId: 'Lord' }, 'not-for-unit'],
  ['Legendary Veterans twice', host([squad({ xp: 30, legendaryVeterans: true })]), veterans, 'already-bought'],
  ['a repair of a scar not held', host([squad({ scars: ['Disgraced'] })]), repair, 'no-such-scar'],
  ['recruits that add nobody', host([squad({ models: 10 })]), recruits, 'no-models-added'],
  ['recruits past the Supply Limit', host([squad()], { supplyLimit: 199 }), recruits, 'supply-limit-exceeded'],
  ['rearming that adds models', host([lord()]), { ...rearm, models: 6 }, 'models-fixed'],
  ['a veteran path before Blooded', host([squad({ xp: 5 })]), path, 'rank-too-low'],
  ['a veteran path for a tank', host([squad({ xp: 6, keywords: ['VEHICLE'] })]), path, 'not-for-unit'],
])('refuses %s', (_, books, order, code) => {
  expect(codeOf(buy(books, order))).toBe(code);
});

it('gives the first CHARACTER its Enhancement freely, and a later one in place of an honour', () => {
  expect(bought(host([lord()], { battles: 0, firstCharacter: 'Lord' }), hero).card('Lord')).toMatchObject({
    enhancement: 'Veil',
    points: 120,
    honoursDue: 0,
  });
  expect(bought(host([lord({ honoursDue: 2 })]), hero).card('Lord').honoursDue).toBe(1);
});

it('loses the upgrades of a weapon that is replaced, and no others', () => {
  const books = host([lord({ honours: [gun, blade], honoursDue: 1 })]);
  expect(bought(books, rearm).card('Lord').honours).toEqual([blade]);
  expect(bought(books, { ...hero, replacesWeapon: 'blade' }).card('Lord')).toMatchObject({
    honours: [gun],
    weapons: ['Gun', 'Veil'],
  });
});

it('raises supply, mends a scar and joins a path', () => {
  const books = host([squad({ xp: 6, scars: ['Fatigued'] })]);
  expect(bought(books, { requisition: 'increase-supply-limit' }).supplyLimit).toBe(1200);
  expect(crusadePoints(pack, bought(books, repair).card('Squad'))).toBe(0);
  expect(bought(books, path).card('Squad')).toMatchObject({
    veteran: { path: 'monster-hunters', tally: 0 },
    honours: [{ name: 'Giantslayers' }],
  });
});

it('uses up a free requisition before any RP', () => {
  const once = bought(host([lord()], { boons: { freeRequisitions: ['rearm-and-resupply'], recruitXp: [] } }), rearm);
  expect([once.rp, bought(once, rearm).rp]).toEqual([5, 4]);
});

it('follows house rules that replace a requisition or lock rosters', () => {
  const drill = {
    id: 'drill',
    name: 'Drill',
    kind: 'effects' as const,
    enabled: true,
    price: { base: 2 },
    effects: { xp: 6, supplyLimit: 50 },
  };
  const rules: CrusadePack = {
    ...pack,
    requisitions: [...pack.requisitions.map((each) => ({ ...each, enabled: false })), drill],
  };
  expect(bought(host([squad()]), { requisition: 'drill', unitId: 'Squad' }, rules)).toMatchObject({
    rp: 3,
    supplyLimit: 1050,
    cards: [{ xp: 6, honoursDue: 1 }],
  });
  expect(codeOf(buy(host([squad()]), recruits, rules))).toBe('requisition-disabled');
  expect(codeOf(buy(host([squad()]), recruits, withPolicies({ rosterLocked: true })))).toBe('roster-locked');
});
