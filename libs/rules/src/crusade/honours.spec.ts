import { crusadePoints, takeHonour, type Card, type HonourChoice } from '.';
import { after, card, codeOf, host, lord, pack, squad, traits } from './testing/forces';

const take = (unit: Card, choice: HonourChoice, ...others: Card[]) =>
  takeHonour(pack, host([unit, ...others]), unit.unitId, choice);
const taken = (unit: Card, choice: HonourChoice) => after(host([unit]), take(unit, choice)).card(unit.unitId);
const due = { honoursDue: 1, xp: 6 };
const mods = { weapon: 'gun', modifications: ['brutal', 'Precise'] };
const gun = { category: 'weapon' as const, name: 'Gun', modifications: ['Brutal', 'Precise'] };
const behemoth = { path: 'striding-behemoths', keyword: 'STRIDING BEHEMOTHS', tally: 0 };

it('spends the honour that is due', () => {
  expect(taken(squad(due), { trait: 'headhunters' })).toMatchObject({ honours: traits('Headhunters'), honoursDue: 0 });
  expect(taken(squad(due), mods).honours).toEqual([gun]);
});

it.each<[string, Card, HonourChoice, string]>([
  ['none is due', squad(), { trait: 'Headhunters' }, 'no-honour-due'],
  [
    'the unit is an Epic Hero',
    card('King', ['EPIC HERO', 'INFANTRY'], due),
    { trait: 'Headhunters' },
    'never-gains-experience',
  ],
  ['the trait is for other units', squad(due), { trait: 'Elite Crew' }, 'trait-not-for-unit'],
  [
    'a walker takes a vehicle trait',
    card('Walker', ['VEHICLE', 'WALKER'], due),
    { trait: 'Elite Crew' },
    'trait-not-for-unit',
  ],
  [
    'the trait is held',
    squad({ ...due, honours: traits('Headhunters') }),
    { trait: 'Headhunters' },
    'honour-already-held',
  ],
  ['two honours are named', lord(due), { trait: 'Headhunters', relic: 'Biosplint Gland' }, 'honour-unclear'],
  [
    'the modifications are the same',
    squad(due),
    { weapon: 'Gun', modifications: ['Brutal', 'brutal'] },
    'modifications-count',
  ],
  ['the weapon is not carried', squad(due), { ...mods, weapon: 'Lance' }, 'unknown-weapon'],
  ['the weapon is modified', squad({ ...due, honours: [gun] }), mods, 'weapon-already-upgraded'],
  ['the weapon is an Enhancement', lord({ ...due, enhancement: 'Gun' }), mods, 'weapon-already-upgraded'],
  [
    'a modified weapon would become a relic',
    lord({ ...due, honours: [gun] }),
    { relic: 'Artificer Weapon', weapon: 'Gun' },
    'weapon-already-upgraded',
  ],
  ['a relic goes to no CHARACTER', squad(due), { relic: 'Biosplint Gland' }, 'relic-not-for-unit'],
  ['a relic is for psykers', lord({ ...due, xp: 31 }), { relic: 'Shard of Dying Light' }, 'relic-not-for-unit'],
  ['an Antiquity Relic comes before Heroic', lord({ ...due, xp: 30 }), { relic: 'Sigil of Sol' }, 'rank-too-low'],
  ['a Legendary Relic comes before Legendary', lord({ ...due, xp: 50 }), { relic: 'Vortex Grenade' }, 'rank-too-low'],
  [
    'the veteran tally is short',
    card('Beast', ['MONSTER'], { veteran: { ...behemoth, tally: 9 } }),
    { veteranHonour: 'Prey Taker' },
    'tally-too-low',
  ],
  [
    'the honour is on the other path',
    card('Beast', ['MONSTER'], { veteran: { ...behemoth, tally: 10 } }),
    { veteranHonour: 'Nimble Defence' },
    'not-on-path',
  ],
])('refuses when %s', (_, unit, choice, code) => {
  expect(codeOf(take(unit, choice))).toBe(code);
});

it('makes an Artificer Weapon of the first weapon that is free, unless one is named', () => {
  const relic = 'Artificer Weapon';
  expect(taken(lord(due), { relic, weapon: 'blade' }).honours).toMatchObject([{ weapon: 'Blade' }]);
  expect(taken(lord(due), { relic }).honours).toMatchObject([{ weapon: 'Gun' }]);
  expect(taken(lord({ ...due, honours: [gun] }), { relic }).honours).toMatchObject([gun, { weapon: 'Blade' }]);
  expect(codeOf(take(lord({ ...due, weapons: ['Gun'], honours: [gun] }), { relic }))).toBe('honour-unclear');
});

it('allows each relic once in a force', () => {
  const other = card('Seer', ['CHARACTER'], { honours: [{ category: 'relic', name: 'Biosplint Gland' }] });
  expect(codeOf(take(lord(due), { relic: 'Biosplint Gland' }, other))).toBe('relic-taken');
});

it('makes a full card give up an honour first', () => {
  const full = { ...due, honours: traits('Headhunters', 'Resolute Veterans', 'Obdurate Obedience') };
  expect(codeOf(take(squad(full), mods))).toBe('card-full');
  expect(taken(squad(full), { ...mods, replaces: 'Headhunters' }).honours).toEqual([...full.honours.slice(1), gun]);
  expect(taken(lord(full), mods).honours).toHaveLength(4);
});

it('spends a bonus honour only on its category', () => {
  const winner = lord({ bonusHonours: [{ source: 'Empty the Vaults', category: 'relic' }] });
  expect(codeOf(take(winner, { trait: 'Born Hunter' }))).toBe('no-honour-due');
  expect(taken(winner, { relic: 'Biosplint Gland' })).toMatchObject({ bonusHonours: [], honoursDue: 0 });
});

it('resets the veteran tally for a later honour', () => {
  const beast = taken(card('Beast', ['MONSTER'], { veteran: { ...behemoth, tally: 12 } }), {
    veteranHonour: 'Massive Stomp',
  });
  expect(beast).toMatchObject({ veteran: { tally: 0 }, honours: [{ name: 'Massive Stomp' }] });
});

it('counts nothing for the honour that Rapid Adaptation brings', () => {
  const beast = taken(card('Beast', ['MONSTER'], { ...due, veteran: behemoth }), {
    trait: 'Rapid Adaptation',
    veteranHonour: 'Giantslayers',
  });
  expect([beast.honours.length, crusadePoints(pack, beast)]).toEqual([2, 1]);
});
