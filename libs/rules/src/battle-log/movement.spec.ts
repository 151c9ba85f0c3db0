import type { Action } from '.';
import { game, leader, rifle, unit } from './testing/game';

const transport = unit('Rhino', 1, 10, { keywords: ['VEHICLE', 'DEDICATED TRANSPORT'], capacity: 6, firingDeck: 2 });
const riders = unit('Squad', 5, 1, { aboard: 'Rhino' });
const move = (key: string, kind = 'normal') => ({ type: 'move', unit: key, move: kind }) as Action;
const charge = { type: 'charge', unit: 'Squad', target: 'Foe', needs: 7 } as const;

describe('deployment', () => {
  it.each([
    ['ability-needed', [unit('Squad', 5, 1, { starts: 'deep-strike', deepStrike: true }), leader('Lord', 'Squad')]],
    ['ability-needed', [unit('Squad', 5, 1, { starts: 'infiltrating' })]],
    ['not-a-leader', [unit('Squad', 5, 1), unit('Mob', 5, 1, { leads: 'Squad' })]],
    ['transport-full', [transport, riders, leader('Lord', 'Squad'), leader('Aide', 'Squad')]],
    ['duplicate-unit', [transport, transport]],
    ['unknown-unit', [riders]],
    ['over-limit', [unit('Squad', 100, 1), leader('Lord', 'Squad')]],
  ])('refuses an army with %s', (code, units) => {
    expect(game('10e').red.refused({ type: 'field', units })).toBe(code);
  });

  it('lets Scouts move their own Dedicated Transport, the first player first', () => {
    const scouts = (key: string) => unit(key, 5, 1, { scouts: 6 });
    const g = game('10e', [transport, { ...riders, scouts: 6 }, scouts('Late')], [scouts('Foe')]);
    const scout = (key: string, inches: number, distance?: number) =>
      ({ type: 'scout', unit: key, inches, distance }) as const;
    expect([g.red.refused(scout('Rhino', 7)), g.red.refused(scout('Rhino', 6, 9))]).toEqual(['too-far', 'too-close']);
    g.red(scout('Rhino', 6));
    g.blue(scout('Foe', 6));
    expect(g.red.refused(scout('Late', 6))).toBe('out-of-order');
  });
});

describe('Reserves', () => {
  const waiting = unit('Squad', 5, 1, { starts: 'deep-strike', deepStrike: true });

  it.each([
    ['10e', 'too-close'],
    ['11e', undefined],
  ])('arrive from round 2, and at 9" in %s get %s', (edition, code) => {
    const g = game(edition, [waiting]).to('movement');
    expect(g.red.refused({ type: 'arrive', unit: 'Squad' })).toBe('too-early');
    expect(g.to('movement').red.refused({ type: 'arrive', unit: 'Squad', distance: 9 })).toBe(code);
  });

  it('arrive by Rapid Ingress, which ends the phase', () => {
    const g = game('10e', [waiting]).to('movement', 'blue').to('movement', 'blue');
    g.red({ type: 'stratagem', stratagem: 'rapid-ingress', unit: 'Squad' });
    expect([g.unit('Squad').place, g.blue.refused(move('Foe'))]).toEqual(['battlefield', 'phase-ending']);
  });

  it('are lost after round 3, with their passengers', () => {
    const g = game('10e', [{ ...transport, starts: 'strategic-reserves' }, riders]);
    for (let round = 1; round <= 3; round++) g.to('fight', 'blue');
    expect(g.table.casualties).toEqual([]);
    g.next();
    expect(g.table.casualties).toMatchObject([
      { unit: 'Rhino', cause: 'reserves' },
      { unit: 'Squad', at: { round: 3 } },
    ]);
  });
});

describe('moves and Transports', () => {
  it('bars a second move, and a charge after an Advance', () => {
    const g = game('10e', [unit('Squad', 5, 1)]).to('movement');
    g.red(move('Squad', 'advance'), [4]);
    expect(g.red.refused({ type: 'next-phase' })).toBe('roll-pending');
    expect(g.red({ type: 'accept' })).toContain('adds 4"');
    expect([g.red.refused(move('Squad')), g.to('charge').red.refused(charge)]).toEqual([
      'already-moved',
      'cannot-charge',
    ]);
  });

  it('lets passengers out after a Normal move but for 9th, with no charge and no way back in', () => {
    const out = { type: 'disembark', unit: 'Squad' } as const;
    const [ninth, g] = ['9e', '10e'].map((edition) => game(edition, [transport, riders]).to('movement'));
    for (const each of [ninth, g]) each.red(move('Rhino'));
    expect(ninth.red.refused(out)).toBe('transport-moved');
    g.red(out);
    expect(g.red.refused({ type: 'embark', unit: 'Squad', transport: 'Rhino' })).toBe('just-disembarked');
    expect(g.to('charge').red.refused(charge)).toBe('cannot-charge');
    g.to('movement').red(move('Squad'));
    g.red({ type: 'embark', unit: 'Squad', transport: 'Rhino' });
    expect(g.red.refused(out)).toBe('just-embarked');
  });

  it('fires as many weapons as the Firing Deck takes, and no One Shot', () => {
    const rocket = { ...rifle, name: 'Rocket', abilities: { oneShot: true } };
    const g = game('11e', [transport, { ...riders, weapons: [{ ...rifle, count: 5 }, rocket] }]).to('shooting');
    const fire = (weapon: string, count: number, key = 'Rhino'): Action => ({
      type: 'attack',
      unit: key,
      target: 'Foe',
      weapons: [{ weapon, count, unit: 'Squad' }],
    });
    expect(
      [fire('Rifle', 3), fire('Rocket', 1), fire('Rifle', 1, 'Squad'), fire('Rifle', 2)].map(g.red.refused),
    ).toEqual(['firing-deck', 'firing-deck', 'not-on-battlefield', undefined]);
  });

  it('lets each passenger fire one weapon', () => {
    const g = game('10e', [transport, unit('Squad', 1, 1, { aboard: 'Rhino', weapons: [{ ...rifle, count: 2 }] })]).to(
      'shooting',
    );
    const weapons = [{ weapon: 'Rifle', unit: 'Squad' }];
    expect(g.red.refusal({ type: 'attack', unit: 'Rhino', target: 'Foe', weapons })?.detail).toBe(
      'Each passenger fires one weapon, and Squad has 1 model.',
    );
  });

  describe('a Combat Disembark', () => {
    const out = { type: 'disembark', unit: 'Squad', combat: true } as const;

    it('costs a hazard roll for each model, and leaves the unit Battle-shocked, with no move or charge', () => {
      const g = game('11e', [transport, riders, leader('Lord', 'Squad')]).to('movement');
      g.red(out, [1, 2, 3, 4, 5, 6]);
      expect(g.unit('Squad')).toMatchObject({ place: 'battlefield', shocked: true, woundsLeft: [[0, 0, 1, 1, 1]] });
      expect([g.red.refused(move('Squad')), g.to('charge').red.refused(charge)]).toEqual([
        'already-moved',
        'cannot-charge',
      ]);
    });

    it('is for 11th edition, from a Transport that has not moved', () => {
      const [tenth, g] = ['10e', '11e'].map((edition) => game(edition, [transport, riders]).to('movement'));
      g.red(move('Rhino'));
      expect([tenth.red.refused(out), g.red.refused(out)]).toEqual(['not-in-edition', 'transport-moved']);
    });
  });

  it('throws passengers out of a wreck', () => {
    const g = game('10e', [transport, riders]).to('shooting', 'blue');
    g.blue({ type: 'losses', unit: 'Rhino', models: 1 });
    g.red.throws(1, 2, 3, 1, 6);
    expect(g.unit('Squad')).toMatchObject({ place: 'battlefield', shocked: true, woundsLeft: [[0, 0, 1, 1, 1]] });
  });
});

it('makes the whole unit risk an 11th edition Desperate Escape, and its survivors test for Battle-shock', () => {
  const escape = (hazards: number[]) => {
    const g = game('11e', [unit('Squad', 2, 1), leader('Lord', 'Squad'), unit('Lone', 1, 1)]).to('movement');
    g.red({ type: 'stratagem', stratagem: 'Spent', cp: 1 });
    g.red({ type: 'move', unit: hazards.length > 1 ? 'Squad' : 'Lone', move: 'fall-back', overEnemies: 1 }, hazards);
    return g;
  };
  const g = escape([1, 2, 3]);
  g.red.throws(2, 3);
  expect([g.wounds('Squad'), g.wounds('Lord'), g.unit('Lord').shocked]).toEqual([[0, 0], [5], true]);
  expect(escape([1]).table.rolls).toEqual([]);
});

it.each([
  ['10e', []],
  ['11e', ['Fights First']],
])('counts a Heroic Intervention as a charge, which in %s gives %j', (edition, effects) => {
  const g = game(edition, [unit('Squad', 5, 1)]).to('charge');
  g.red(charge, [6, 6]);
  g.blue({ type: 'stratagem', stratagem: 'heroic-intervention', unit: 'Foe', target: 'Squad', needs: 3 }, [3, 3]);
  expect(g.unit('Foe').did).toContain('charged');
  expect(g.table.effects.filter(({ forceId }) => forceId === 'blue').map(({ name }) => name)).toEqual(effects);
});
