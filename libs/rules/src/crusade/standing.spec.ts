import { Value } from '@sinclair/typebox/value';
import {
  applyGrant,
  applyOpeningBalance,
  checkNewUnit,
  CrusadePack,
  crusadePoints,
  enlistUnit,
  honourLimit,
  moveCounter,
  rankOf,
  sameName,
  startForce,
  emptyBooks,
} from '.';
import { after, card, codeOf, host, lord, pack, squad, traits, withPolicies } from './testing/forces';

describe('the built-in pack', () => {
  it('meets its schema', () => {
    expect([...Value.Errors(CrusadePack, pack)]).toEqual([]);
  });

  it('lists scars and modifications in dice order', () => {
    expect(pack.scars.map(({ name }) => name)).toEqual([
      'Crippling Damage',
      'Battle-weary',
      'Fatigued',
      'Disgraced',
      'Mark of Shame',
      'Deep Scars',
    ]);
    expect(pack.weaponModifications.map(({ name }) => name)).toEqual([
      'Finely Balanced',
      'Brutal',
      'Armour Piercing',
      'Master-worked',
      'Heirloom',
      'Precise',
    ]);
    expect([pack.missions.length, pack.agendas.length, pack.blessings.length, pack.relics.length]).toEqual([
      15, 11, 9, 14,
    ]);
  });
});

it('compares names without regard to case or apostrophe', () => {
  expect([sameName('T’AU  Empire ', "t'au empire"), sameName('Tau', "T'au")]).toEqual([true, false]);
});

describe('ranks and Crusade points', () => {
  it.each([
    [5, 'Battle-ready'],
    [6, 'Blooded'],
    [15, 'Blooded'],
    [16, 'Battle-hardened'],
    [30, 'Battle-hardened'],
    [31, 'Heroic'],
    [50, 'Heroic'],
    [51, 'Legendary'],
  ])('%i XP is %s', (xp, rank) => {
    expect(rankOf(pack, xp).name).toBe(rank);
  });

  it("counts a TITANIC unit's honour twice, and a relic by its tier alone", () => {
    const titan = (honours) => crusadePoints(pack, card('Knight', ['Titanic', 'Character'], { honours }));
    expect(titan(traits('Elite Crew'))).toBe(2);
    expect(
      ['Biosplint Gland', 'Sigil of Sol', 'Vortex Grenade'].map((name) => titan([{ category: 'relic', name }])),
    ).toEqual([1, 2, 3]);
  });

  it('goes below zero with scars, and ignores an Enhancement', () => {
    expect(crusadePoints(pack, lord({ scars: ['Fatigued', 'Deep Scars'], enhancement: 'Veil' }))).toBe(-2);
  });

  it('allows six honours to a CHARACTER, by datasheet or by detachment', () => {
    const cards = [squad(), lord(), squad({ grantedKeywords: ['Character'] }), squad({ legendaryVeterans: true })];
    expect(cards.map((each) => honourLimit(pack, each))).toEqual([3, 6, 6, 6]);
  });
});

describe('an Order of Battle', () => {
  const force = { name: 'Ashen Host', supplyLimit: 1000, units: [lord({ points: 900 })] };

  it('starts with 5 RP and a Supply Limit of 1000', () => {
    const books = emptyBooks('Ashen Host', 'NECRONS');
    expect(after(books, startForce(pack, books))).toMatchObject({ rp: 5, supplyLimit: 1000 });
  });

  it('can be filled to its limit and no further', () => {
    expect(checkNewUnit(pack, force, squad())).toBeUndefined();
    expect(checkNewUnit(pack, force, squad({ points: 101 }))?.refused.detail).toBe(
      '101 more points would take Ashen Host to 1001; its Supply Limit is 1000',
    );
  });

  it('keeps names unique, and follows the policies on Epic Heroes and the lock', () => {
    expect(codeOf(checkNewUnit(pack, force, squad({ name: 'LORD' })))).toBe('unit-name-taken');
    expect(codeOf(checkNewUnit(withPolicies({ noEpicHeroes: true }), force, card('King', ['Epic Hero'])))).toBe(
      'no-epic-heroes',
    );
    expect(codeOf(checkNewUnit(withPolicies({ rosterLocked: true }), force, squad()))).toBe('roster-locked');
  });

  it('gives the XP of a victor bonus to the next unit only', () => {
    const books = host([], { boons: { freeRequisitions: [], recruitXp: [6] } });
    const first = after(books, enlistUnit(pack, books, 'a', squad()));
    const second = after(first, enlistUnit(pack, first, 'b', lord()));
    expect(second.cards).toMatchObject([{ xp: 6, honoursDue: 1 }, { xp: 0 }]);
  });

  it('takes an untidy opening balance as stated', () => {
    const books = host([squad()]);
    const honours = [
      { category: 'other' as const, name: 'Dynastic Epithet' },
      { category: 'other' as const, name: 'sigil of sol' },
    ];
    const opened = after(
      books,
      applyOpeningBalance(pack, books, {
        rp: 2,
        supplyLimit: 1400,
        battles: 9,
        units: [{ unitId: 'Squad', xp: 34, honours, scars: ['Rusted'] }],
      }),
    );
    expect(opened).toMatchObject({ rp: 2, supplyLimit: 1400, battles: 9 });
    expect(opened.card('Squad')).toMatchObject({ xp: 34, honoursDue: 0, legendaryVeterans: true, scars: ['Rusted'] });
    expect(crusadePoints(pack, opened.card('Squad'))).toBe(1 + 2 - 1);
  });
});

describe("an organiser's grant", () => {
  const books = host([squad(), card('Scarabs', ['SWARM'])]);

  it('keeps to the caps', () => {
    const granted = after(books, applyGrant(pack, books, { rp: 9, unitId: 'Squad', xp: 40, scar: 'fatigued' }));
    expect(granted.rp).toBe(10);
    expect(granted.card('Squad')).toMatchObject({ xp: 30, honoursDue: 2, scars: ['Fatigued'] });
  });

  it('does not reward a rank twice after a penalty', () => {
    const end = [6, -2, 2].reduce((now, xp) => after(now, applyGrant(pack, now, { unitId: 'Squad', xp })), books);
    expect(end.cards[0]).toMatchObject({ xp: 6, honoursDue: 1 });
  });

  it('says why a unit cannot gain XP, and takes no more than there is', () => {
    expect(applyGrant(pack, books, { unitId: 'Scarabs', xp: 1 })).toMatchObject({
      refused: { detail: expect.stringContaining('has the SWARM keyword') },
    });
    expect(
      [{ rp: -6 }, { unitId: 'Squad', xp: -1 }, {}].map((grant) => codeOf(applyGrant(pack, books, grant))),
    ).toEqual(['not-enough-rp', 'xp-too-low', 'empty-grant']);
  });
});

it('keeps a faction counter within its range, for its own faction', () => {
  const rules: CrusadePack = {
    ...pack,
    counters: [{ id: 'awakening', name: 'Awakening', scope: 'force', factions: ['Necrons'], start: 1, max: 3 }],
  };
  const move = (amount, books = host([])) => moveCounter(rules, books, { counter: 'awakening', amount });
  expect(after(host([]), move(2)).counters).toEqual([{ id: 'awakening', value: 3 }]);
  expect([move(3), move(1, host([], { faction: 'ORKS' }))].map(codeOf)).toEqual([
    'counter-out-of-range',
    'unknown-counter',
  ]);
});
