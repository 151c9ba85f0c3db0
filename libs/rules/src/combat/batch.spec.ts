import { Value } from '@sinclair/typebox/value';
import { attackOdds, CombatPack, core10e, core11e, type Attack, type CombatCard, type Modifiers, type Weapon } from '.';
import { crusade10e } from '../crusade';
import { attackOf, boltgun, intercessors, odds, roll } from './testing/attacks';

const packs = [core10e, core11e];
type Row = [string, Partial<Weapon>, Modifiers, number, number];
const expectBoth = (
  attack: Attack,
  figure: 'meanAttacks' | 'meanHits' | 'meanWounds' | 'meanUnsaved' | 'meanRawDamage',
  expected: number[],
  outOf: number,
) =>
  expect(packs.map((pack) => odds(pack, attack)[figure]! * outOf)).toEqual(
    expected.map((value) => expect.closeTo(value, 9)),
  );

it.each(packs)('$id meets its schema, and names only what the Crusade pack has', (pack) => {
  expect([...Value.Errors(CombatPack, pack)]).toEqual([]);
  const { traitTables, relics, scars, weaponModifications } = crusade10e;
  const known = [...traitTables.flatMap(({ traits }) => traits), ...relics, ...scars, ...weaponModifications].map(
    ({ name }) => name,
  );
  const named = [...pack.cards.modifications, ...pack.cards.honours, ...pack.cards.scars].map(({ name }) => name);
  expect([...named, ...pack.cards.leftToPlayers].filter((name) => !known.includes(name))).toEqual([]);
});

it.each<Row>([
  ['the cap', {}, { hitModifier: -3 }, 18, 18],
  ['a natural 1', { skill: 2 }, { hitModifier: 1 }, 30, 30],
  ['a natural 6', { skill: 6 }, { hitModifier: -1, cover: true }, 6, 6],
  ['cover with -1', {}, { cover: true, hitModifier: -1 }, 18, 12],
  ['Stealth with -1', {}, { stealth: true, hitModifier: -1 }, 18, 12],
  ['Stealth and Ignores Cover', { abilities: { ignoresCover: true } }, { stealth: true }, 18, 24],
  ['Stealth in melee', { kind: 'melee' }, { stealth: true, cover: true }, 24, 24],
  ['Psychic', { abilities: { psychic: true } }, { cover: true, hitModifier: -1 }, 18, 24],
  ['Heavy', { abilities: { heavy: true } }, { stationary: true }, 30, 30],
  ['Heavy after a short move', { abilities: { heavy: true } }, { shortMove: true }, 24, 30],
  ['Plunging Fire', {}, { plungingFire: true }, 24, 30],
  ['Overwatch with re-rolls', {}, { overwatch: true, rerollHits: 'failed', criticalHitOn: 5 }, 11, 6],
  ['Torrent in Overwatch', { abilities: { torrent: true, sustainedHits: 1 } }, { overwatch: true }, 36, 36],
  ['Indirect Fire', { skill: 2, abilities: { indirectFire: true } }, { indirect: true }, 18, 6],
  [
    'spotted Indirect Fire',
    { abilities: { indirectFire: true } },
    { indirect: true, stationary: true, spotted: true, rerollHits: 'failed' },
    27,
    18,
  ],
  ['re-rolled 1s', {}, { rerollHits: 'ones' }, 28, 28],
  ['Sustained Hits D3', { abilities: { sustainedHits: 'D3' } }, {}, 36, 36],
  ['an engaged Pistol', { abilities: { pistol: true } }, { engaged: true }, 24, 24],
])('hits in 36 for %s', (_, weapon, modifiers, ...expected) =>
  expectBoth(attackOf(weapon, modifiers), 'meanHits', expected, 36),
);

it.each<Row>([
  ...[
    [2, 6],
    [3, 12],
    [4, 18],
    [5, 24],
    [8, 30],
  ].map(([strength, wounds]): Row => [`Strength ${strength}`, { strength }, {}, wounds * 4, wounds * 4]),
  ['Lance', { abilities: { lance: true } }, { charged: true, woundModifier: 1 }, 96, 96],
  ['Twin-linked', { abilities: { twinLinked: true } }, {}, 108, 108],
  [
    'Anti',
    {
      strength: 1,
      abilities: {
        anti: [
          { keyword: 'Infantry', on: 3 },
          { keyword: 'FLY', on: 2 },
        ],
      },
    },
    {},
    96,
    96,
  ],
  ['Lethal Hits', { abilities: { lethalHits: true } }, {}, 90, 90],
  ['declined Lethal Hits', { abilities: { lethalHits: true } }, { declineLethalHits: true }, 90, 72],
  [
    'Lethal Hits against Vehicles',
    { against: [{ keywords: ['VEHICLE'], abilities: { lethalHits: true } }] },
    {},
    72,
    72,
  ],
  ['Lethal and Sustained Hits', { abilities: { lethalHits: true, sustainedHits: 1 } }, {}, 108, 108],
])('wounds in 216 for %s', (_, weapon, modifiers, ...expected) =>
  expectBoth(attackOf(weapon, modifiers), 'meanWounds', expected, 216),
);

it.each([
  [3, 0, 3, 3],
  [3, -1, 3, 4],
  [4, 0, 3, 4],
  [5, -3, 7, 7],
])('a %i+ save in cover against AP %i', (save, ap, ...needs) => {
  const attack = attackOf({ ap, abilities: { torrent: true } }, { cover: true }, { ...intercessors, save });
  expectBoth(
    attack,
    'meanUnsaved',
    needs.map((need) => need - 1),
    12,
  );
});

it('adds attacks for Blast, Cleave and Rapid Fire, by the models left', () => {
  const eleven = { ...intercessors, models: 15, woundsLeft: [0, 0, 0, 0, ...Array(11).fill(2)] };
  expectBoth(
    attackOf({ count: 2, attacks: 'D6', abilities: { blast: true, rapidFire: 'D3' } }, { halfRange: true }, eleven),
    'meanAttacks',
    [15, 15],
    1,
  );
  const cleaving = (splitAttacks: boolean) =>
    odds(core11e, attackOf({ kind: 'melee', abilities: { cleave: 2 } }, { splitAttacks }, eleven)).meanAttacks;
  expect([cleaving(false), cleaving(true)]).toEqual([5, 1]);
});

it('adds Melta to a Damage of 0 in 10th alone, and otherwise keeps Damage at 1', () => {
  expectBoth(attackOf({ abilities: { melta: 2 } }, { halfRange: true, damageSetTo: 0 }), 'meanRawDamage', [2, 0], 9);
  expectBoth(attackOf({}, { damageReduction: 2 }), 'meanRawDamage', [1, 1], 9);
});

it.each<[Partial<Weapon>, Modifiers, string]>([
  [{}, { advanced: true }, 'without Assault'],
  [{}, { engaged: true }, 'takes a Pistol'],
  [{}, { targetEngaged: true }, 'not a Monster or Vehicle'],
  [{}, { indirect: true }, 'without Indirect Fire'],
  [{ skill: null }, {}, 'needs its skill'],
  [{ abilities: { oneShot: true } }, { alreadyFired: true }, 'One Shot'],
  [{ abilities: { torrent: true, indirectFire: true } }, { indirect: true }, 'has Torrent'],
  [{ abilities: { blast: true, pistol: true } }, { engaged: true, targetEngaged: true }, 'has Blast'],
  [{ count: 200, attacks: 'D6' }, {}, 'could reach 1200 attacks, and the limit is 1000'],
])('refuses %j with %j', (weapon, modifiers, words) => {
  expect(attackOdds(core10e, attackOf(weapon, modifiers))).toMatchObject({
    refused: { detail: expect.stringContaining(words) },
  });
});

describe('shooting with an engaged Vehicle about', () => {
  const tank = { ...intercessors, keywords: ['VEHICLE'] };
  const pistol = { abilities: { pistol: true } };
  const byTank = (attack: Attack): Attack => ({ ...attack, attacker: { keywords: ['VEHICLE'] } });

  it("spares any Pistol the -1 in 10th, and in 11th only one at its own unit's foe", () => {
    expectBoth(attackOf(pistol, { targetEngaged: true }, tank), 'meanHits', [4, 3], 6);
    expectBoth(byTank(attackOf(pistol, { engaged: true })), 'meanHits', [4, 3], 6);
    expectBoth(byTank(attackOf(pistol, { engaged: true, targetEngaged: true })), 'meanHits', [4, 4], 6);
  });

  it.each(packs)('in $id allows no Blast at it, and no Overwatch by it', (pack) => {
    const attacks = [
      attackOf({ abilities: { blast: true } }, { targetEngaged: true }, tank),
      byTank(attackOf({}, { engaged: true, overwatch: true })),
    ];
    expect(attacks.map((attack) => attackOdds(pack, attack))).toMatchObject([
      { refused: { detail: expect.stringContaining('has Blast') } },
      { refused: { detail: expect.stringContaining('cannot fire Overwatch while engaged') } },
    ]);
  });
});

describe('Crusade cards', () => {
  const trait = (name: string, character = false): CombatCard => ({
    character,
    honours: [{ category: 'trait', name }],
  });
  const modified = (attack: Attack, ...modifications: string[]): Attack => ({
    ...attack,
    attacker: { cards: [{ honours: [{ category: 'weapon', name: 'boltgun', modifications }] }] },
  });
  const squad = { ...intercessors, models: undefined, groups: [{ models: 2 }, { models: 1, character: true }] };

  it("modify one model's weapon", () => {
    expectBoth(modified(attackOf({ count: 3 }), 'Finely Balanced', 'Heirloom'), 'meanHits', [18, 18], 6);
    expectBoth(
      modified(attackOf({ damage: 'D6' }), 'Master-worked', 'Armour Piercing'),
      'meanRawDamage',
      [4.5, 4.5],
      6,
    );
    expectBoth(modified(attackOf({ name: 'Boltgun - heavy' }), 'Brutal'), 'meanWounds', [4, 4], 9);
    expectBoth(
      modified(attackOf({ kind: 'melee', abilities: { extraAttacks: true } }), 'Heirloom'),
      'meanAttacks',
      [1, 2],
      1,
    );
  });

  it("send only a Precise weapon's critical wounds to the Leader", () => {
    expect(
      roll(core10e, modified(attackOf({ attacks: 2 }, {}, squad), 'Precise'), [3, 3], [6, 4], [1], [1]).woundsLeft,
    ).toEqual([[1, 2], [1]]);
  });

  it('apply traits and scars, and say so', () => {
    const against = (weapon: Partial<Weapon>, ...cards: CombatCard[]) => attackOf(weapon, {}, { ...squad, cards });
    expectBoth({ ...attackOf(), attacker: { cards: [trait('Elite Crew')] } }, 'meanHits', [28, 28], 36);
    expectBoth({ ...attackOf(), attacker: { cards: [trait('Headhunters')] } }, 'meanHits', [24, 24], 36);
    expectBoth(against({}, { scars: ['Deep Scars'] }), 'meanWounds', [90, 90], 216);
    expectBoth(against({}, trait('Shadow Stalker', true)), 'meanHits', [4, 4], 6);
    expectBoth(against({}, trait('Shadow Stalker', true), trait('Shadow Stalker')), 'meanHits', [3, 3], 6);
    expectBoth(against({ ap: -1 }, trait('Reinforced Superstructure')), 'meanUnsaved', [1, 1], 9);
    expectBoth(against({ ap: -4 }, trait('Blessed Hull')), 'meanUnsaved', [2, 2], 9);
    expect(odds(core10e, against({}, trait('Bio-acid Burns', true))).meanWoundsLost).toBeCloseTo(1 / 9);
    expect(odds(core10e, against({}, trait('Battle-scarred Resistance')))).toMatchObject({
      meanWoundsLost: expect.closeTo(5 / 54, 9),
      notes: ['Battle-scarred Resistance applies.'],
    });
    const blades = [true, false].map((character) => ({ ...boltgun, kind: 'melee' as const, character }));
    expectBoth(
      { weapons: blades, target: squad, attacker: { cards: [trait('Deadly Combatant', true), {}] } },
      'meanHits',
      [9, 9],
      6,
    );
  });
});
