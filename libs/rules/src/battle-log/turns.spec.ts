import { againstHalf, bodyOf, startingStrength } from '.';
import { game, leader, unit } from './testing/game';

const squad = unit('Squad', 10, 1);
const test = { type: 'test', unit: 'Squad' } as const;

describe('the battle round', () => {
  it.each([
    ['9e', 70],
    ['10e', 50],
    ['11e', 50],
  ])('has five rounds of two turns in %s', (edition, phases) => {
    const g = game(edition, [squad]);
    expect(g.blue.refused({ type: 'next-phase' })).toBe('not-your-turn');
    for (let phase = 0; phase < phases; phase++) g.next();
    expect([g.table.clock, g.table.over, g.cp()]).toMatchObject([{ round: 5, turn: 'blue' }, undefined, [10, 10]]);
    g.next();
    expect(g.red.refused({ type: 'gain-cp', cp: 1 })).toBe('battle-over');
  });

  it('rolls off again on a tie, with no re-roll', () => {
    const g = game('10e');
    expect(g.red({ type: 'roll-off' }, [4, 4], [2, 5])).toContain('Blue wins the roll-off, 5 to 2.');
    expect(g.red.refused({ type: 'first-turn', first: 'red' })).toBe('army-needed');
  });

  it('caps further CP at one a round', () => {
    const g = game('10e', [squad]).to('command');
    g.red({ type: 'gain-cp', cp: 1 });
    expect(g.to('command', 'blue').red.refused({ type: 'gain-cp', cp: 1 })).toBe('cp-capped');
    g.to('command').red({ type: 'gain-cp', cp: 1 });
    expect(g.cp()).toEqual([5, 3]);
  });

  it('caps further CP at one a turn in 9th edition', () => {
    const g = game('9e', [squad]).to('command');
    g.red({ type: 'gain-cp', cp: 1 });
    expect(g.to('movement').red.refused({ type: 'gain-cp', cp: 1 })).toBe('cp-capped');
    g.to('command', 'blue').red({ type: 'gain-cp', cp: 1 });
    expect(g.cp()).toEqual([4, 2]);
  });

  it('ends each effect on time', () => {
    const g = game('10e', [squad]).to('movement');
    for (const until of ['end-of-phase', 'end-of-turn', 'end-of-round', 'next-own-turn', 'end-of-battle'] as const) {
      g.red({ type: 'effect', unit: 'Squad', name: until, until });
    }
    g.blue({ type: 'effect', unit: 'Squad', name: "Blue's", until: 'next-own-turn' });
    const left = () => g.table.effects.length;
    expect([g.to('shooting'), g.to('fight')].map(left)).toEqual([5, 5]);
    expect([g.next() && left(), g.to('fight', 'blue') && left(), g.next() && left()]).toEqual([3, 3, 1]);
  });

  it('rolls expressions', () => {
    const g = game('10e');
    expect(g.red({ type: 'dice', expression: 'd33' }, [6, 3])).toContain('gives 32.');
    expect(g.red.refused({ type: 'dice', expression: 'D7' })).toBe('bad-expression');
  });
});

describe('Starting Strength', () => {
  it("is 6 for a Captain with five Intercessors, and 1 once they are destroyed; the Captain keeps the unit's effects", () => {
    const g = game('10e', [unit('Intercessors', 5, 2), leader('Captain', 'Intercessors')]).to('movement');
    const body = () => bodyOf(g.table, g.unit('Captain'));
    g.red({ type: 'effect', unit: 'Intercessors', name: 'Oath', until: 'end-of-turn' });
    expect(startingStrength(body())).toBe(6);
    g.blue({ type: 'losses', unit: 'Intercessors', models: 3 });
    expect(againstHalf(body())).toBe(0);
    g.blue({ type: 'losses', unit: 'Intercessors', models: 2, wounds: 2, by: 'Foe' });
    expect([startingStrength(body()), g.wounds('Captain'), againstHalf(body()) < 0]).toEqual([1, [3], false]);
    expect(g.table.effects[0].units).toContain('Captain');
    g.blue({ type: 'losses', unit: 'Captain', wounds: 1 });
    expect(againstHalf(body()) < 0).toBe(true);
    g.blue({ type: 'losses', unit: 'Captain', models: 1, by: 'Foe' });
    expect(g.table.casualties.filter(({ survives }) => !survives).map((each) => each.unit)).toEqual([
      'Intercessors',
      'Captain',
    ]);
  });

  it('stays at 7 in 11th for two Leaders who outlive their five guards, and they test as one', () => {
    const g = game('11e', [unit('Squad', 5, 2), leader('Captain', 'Squad'), leader('Aide', 'Squad')]).to('movement');
    g.blue({ type: 'losses', unit: 'Squad', models: 5 });
    const body = bodyOf(g.table, g.unit('Aide'));
    expect([body.map(({ key }) => key), startingStrength(body)]).toEqual([['Captain', 'Aide'], 7]);
    g.to('command').red({ type: 'test', unit: 'Aide' }, [1, 1]);
    expect([g.unit('Captain').shocked, g.red.refused({ type: 'next-phase' })]).toEqual([true, undefined]);
  });

  it('limits what returns, and a correction strikes the casualty', () => {
    const g = game('10e', [unit('Squad', 3, 2)]).to('movement');
    g.blue({ type: 'losses', unit: 'Squad', wounds: 3 });
    expect(g.red.refused({ type: 'recover', unit: 'Squad', models: 2 })).toBe('too-many-models');
    g.red({ type: 'recover', unit: 'Squad', models: 1, wounds: 4 });
    g.blue({ type: 'losses', unit: 'Squad', models: 3, by: 'Foe' });
    g.red({ type: 'correct', reason: 'One lived', unit: 'Squad', woundsLeft: [[0, 0, 1]] });
    expect(g.table.casualties).toMatchObject([{ models: 1 }, { models: 2, survives: true, by: 'Foe' }]);
  });
});

describe('Battle-shock', () => {
  const depleted = (edition: string, models: number) => {
    const g = game(edition, [squad]).to('movement');
    g.blue({ type: 'losses', unit: 'Squad', models });
    return g.to('command');
  };

  it('tests at exactly half strength in 11th alone', () => {
    expect(depleted('10e', 5).red.refused(test)).toBe('no-test-due');
    expect(depleted('11e', 5).red.refused({ type: 'next-phase' })).toBe('tests-due');
  });

  it.each([
    ['10e', false],
    ['11e', true],
  ])('in %s, lasts into the next Command phase: %s', (edition, lasts) => {
    const g = depleted(edition, 6);
    g.red(test, [2, 3]);
    expect(g.red.refusal({ type: 'stratagem', stratagem: 'Rally', cp: 0, unit: 'Squad' })?.detail).toBe(
      'Squad is Battle-shocked, so its player cannot use Stratagems on it.',
    );
    g.red({ type: 'recover', unit: 'Squad', models: 6 });
    expect(g.to('command').unit('Squad').shocked).toBe(lasts);
    if (lasts) g.red(test, [3, 3]);
    expect([g.unit('Squad').shocked, g.red.refused(test)]).toEqual([false, 'no-test-due']);
  });

  it('is not ended in 11th by a test passed outside its own Command phase', () => {
    const g = depleted('11e', 6);
    g.red(test, [1, 1]);
    g.to('shooting').red({ ...test, forced: true }, [6, 6]);
    g.to('command', 'blue').red({ ...test, forced: true }, [6, 6]);
    expect(g.unit('Squad').shocked).toBe(true);
  });

  it.each([
    ['10e', undefined],
    ['11e', 'tests-due'],
  ])('for depleted passengers in %s gets %s', (edition, code) => {
    const g = game(edition, [squad, unit('Rhino', 1, 10, { capacity: 10 })]).to('movement');
    g.blue({ type: 'losses', unit: 'Squad', models: 6 });
    g.red({ type: 'move', unit: 'Squad', move: 'normal' });
    g.red({ type: 'embark', unit: 'Squad', transport: 'Rhino' });
    expect(g.to('command').red.refused({ type: 'next-phase' })).toBe(code);
  });

  it('is passed by Insane Bravery once a battle', () => {
    const g = depleted('10e', 6);
    const bravery = { type: 'stratagem', stratagem: 'insane-bravery', unit: 'Squad' } as const;
    g.red(bravery);
    expect(g.to('command').red.refused(bravery)).toBe('stratagem-used');
  });

  it.each([
    ['10e', [0, 0, 3]],
    ['11e', [1, 3, 3]],
  ])('makes Falling Back deadly in %s', (edition, wounds) => {
    const g = game(edition, [unit('Squad', 3, 3)]).to('command');
    g.red({ ...test, forced: true }, [1, 1]);
    g.to('movement').red({ type: 'move', unit: 'Squad', move: 'fall-back' }, [1, 2, 3]);
    expect(g.wounds('Squad')).toEqual(wounds);
  });
});

describe('9th edition', () => {
  const psyker = (key: string) => unit(key, 1, 4, { keywords: ['PSYKER'] });

  it('tests Morale on a D6 plus losses, then Combat Attrition', () => {
    const g = game('9e', [squad]).to('shooting');
    expect(g.red.refused({ type: 'attack', unit: 'Squad', target: 'Foe', weapons: [{ weapon: 'Rifle' }] })).toBe(
      'not-in-edition',
    );
    g.red({ type: 'losses', unit: 'Foe', models: 5, by: 'Squad' });
    g.red({ type: 'losses', unit: 'Squad', models: 7 });
    g.to('morale');
    expect(g.red(test, [1])).toContain('holds');
    g.blue({ type: 'test', unit: 'Foe' }, [2], [1, 2, 3, 6]);
    expect([g.wounds('Foe').filter(Boolean).length, g.table.casualties.at(-1)?.cause]).toEqual([2, 'morale']);
  });

  it('lets only a Titanic psyker try a power after Falling Back', () => {
    const g = game('9e', [psyker('Seer'), unit('Titan', 1, 20, { keywords: ['PSYKER', 'TITANIC'] })]).to('movement');
    const keys = ['Seer', 'Titan'];
    for (const key of keys) g.red({ type: 'move', unit: key, move: 'fall-back' });
    g.to('psychic');
    expect(keys.map((key) => g.red.refused({ type: 'psychic', unit: key, power: 'Smite', warpCharge: 5 }))).toEqual([
      'cannot-manifest',
      undefined,
    ]);
  });

  it('manifests on the warp charge, suffers Perils on a double, and denies only above the result', () => {
    const g = game('9e', [psyker('Seer'), psyker('Sage')], [psyker('Witch')]).to('psychic');
    const smite = (key: string) => ({ type: 'psychic', unit: key, power: 'Smite', warpCharge: 5 }) as const;
    const deny = { type: 'deny', unit: 'Witch' } as const;
    g.red(smite('Seer'), [2, 3]);
    g.red({ type: 'accept' });
    g.blue(deny, [1, 4]);
    g.blue({ type: 'accept' });
    expect([g.table.powers[0].fate, g.blue.refused(deny), g.red.refused(smite('Seer'))]).toEqual([
      'not-denied',
      'already-denied',
      'power-tried',
    ]);
    g.red(smite('Sage'), [1, 1]);
    expect(g.red({ type: 'accept' }, [5])).toContain('against warp charge 6: Smite fails');
    expect(g.wounds('Sage')).toEqual([1]);
    expect(
      game('10e', [psyker('Seer')])
        .to('command')
        .red.refused(smite('Seer')),
    ).toBe('not-in-edition');
  });
});
