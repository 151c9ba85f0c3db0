import { Value } from '@sinclair/typebox/value';
import { applyChange, BattleRules, CORE_PACKS, progressOf, type Action, type FieldedUnit } from '.';
import { sure } from '../combat/testing/attacks';
import { crusade10e } from '../crusade';
import { game, leader, unit } from './testing/game';

const traits = (...names: string[]) => ({
  card: { honours: names.map((name) => ({ category: 'trait' as const, name })) },
});
const scars = (...names: string[]) => ({ card: { scars: names } });
const squad = (more: Partial<FieldedUnit> = {}) => unit('Squad', 4, 1, more);
const lord = (more: Partial<FieldedUnit>) => ({ ...leader('Lord', 'Squad'), ...more });
const test = { type: 'test', unit: 'Squad', forced: true } as const;
const charge = { type: 'charge', unit: 'Squad', target: 'Foe', needs: 7 } as const;
const move = (kind: string, more: object = {}) => ({ type: 'move', unit: 'Squad', move: kind, ...more }) as Action;
const reroll = (...dice: number[]): Action => ({
  type: 'stratagem',
  stratagem: 'command-re-roll',
  reroll: { roll: 0, dice },
});
/** Red has no CP, so no roll waits for a Command Re-roll. */
const broke = (phase: string, ...army: FieldedUnit[]) => {
  const g = game('10e', army).to(phase);
  g.red({ type: 'stratagem', stratagem: 'Spent', cp: 1 });
  return g;
};

it.each(CORE_PACKS)('$id meets its schema, and names only what the Crusade pack has', ({ battle }) => {
  expect([...Value.Errors(BattleRules, battle)]).toEqual([]);
  const known = [...crusade10e.traitTables.flatMap((table) => table.traits), ...crusade10e.scars].map(
    ({ name }) => name,
  );
  expect((battle.cards ?? []).filter(({ name }) => !known.includes(name))).toEqual([]);
});

it.each([
  ['Battle-weary', [squad(scars('Battle-weary'))], [3, 3], 'rolls 5 against Leadership 6+, and is Battle-shocked'],
  ['Resolute Veterans', [squad(traits('Resolute Veterans'))], [2, 3], 'rolls 6 against Leadership 6+, and passes'],
  ["a Leader's scar", [squad(), lord(scars('Battle-weary'))], [3, 3], 'rolls 5 '],
  ['one scar held twice', [squad(scars('Battle-weary')), lord(scars('Battle-weary'))], [3, 4], 'rolls 6 '],
])('modifies Battle-shock for %s', (_, army, dice, words) => {
  expect(broke('command', ...army).red(test, dice)).toContain(words);
});

it.each([
  [scars('Battle-weary'), 1],
  [{}, 2],
  [traits('Resolute Veterans'), 3],
])('with %j, leaves %i of four that roll 1 to 4 for Desperate Escape', (card, left) => {
  const g = broke('movement', squad(card));
  g.red(move('fall-back', { overEnemies: 4 }), [1, 2, 3, 4]);
  expect(g.wounds('Squad').filter(Boolean)).toHaveLength(left);
});

it('adds 1 to an Advance and a charge for Only the Swift Survive', () => {
  const swift = squad(traits('Only the Swift Survive'));
  expect(broke('movement', swift).red(move('advance'), [6])).toContain('adds 7"');
  expect(broke('charge', swift).red({ ...charge, modifier: 1 }, [2, 3])).toContain('has 7: the charge succeeds');
});

describe('a free re-roll', () => {
  it('is for a failure alone, and is thrown once', () => {
    const army = [squad(), lord(traits('Natural Leader'))];
    expect(broke('command', ...army).red(test, [3, 3])).toContain('passes');
    expect(broke('command', ...army).red(test, [1, 1], [2, 4])).toContain('rolls 6 against Leadership 6+, and passes');
    expect(broke('command', ...army).red(test, [2, 3], [1, 1])).toContain(
      'rolls 2 against Leadership 6+, and is Battle',
    );
  });

  it('never adds to a Command Re-roll', () => {
    const failed = () => {
      const g = game('10e', [squad(traits('Predatory Urge'))]).to('charge');
      g.red(charge, [1, 2]);
      return g;
    };
    expect(failed().red.refused({ type: 'throw', dice: [6] })).toBe('wrong-dice');
    expect(failed().red.throws(3, 3)).toContain('has 6: the charge fails');
    expect(failed().red(reroll(2, 3))).toContain('has 5: the charge fails');
  });

  it('is rolled by the platform', () => {
    const g = broke('charge', squad(traits('Predatory Urge')));
    g.red(charge);
    const { changes } = sure(g.attempt('red', { type: 'roll', all: true }, [1, 2, 3, 4].values()));
    const table = changes.reduce(applyChange, g.table);
    expect(sure(progressOf(g.pack, table, table.settled[0])).view.trace[0].rolls).toEqual([
      { first: [1, 2], dice: [3, 4], result: 'success' },
    ]);
  });
});

it('refuses what a scar forbids', () => {
  const field = (...units: FieldedUnit[]) => game('10e').red.refused({ type: 'field', units });
  const g = game('10e', [squad(scars('Crippling Damage')), lord(scars('Disgraced'))]).to('movement');
  expect([
    g.red.refused(move('advance')),
    g.red.refused({ type: 'stratagem', stratagem: 'Rally', cp: 0, unit: 'Squad' }),
    field(squad(), lord(scars('Mark of Shame'))),
    field(squad(scars('Mark of Shame')), lord({})),
  ]).toEqual(Array(4).fill('scar-forbids'));
});

it('gives a Fatigued charger no Fights First, and lets Mounted Guerrillas charge after Falling Back alone', () => {
  const tired = broke('charge', squad(scars('Fatigued')));
  tired.red(charge, [6, 6]);
  expect([tired.unit('Squad').did.includes('charged'), tired.table.effects]).toEqual([true, []]);
  const after = (kind: string, ...throws: number[][]) => {
    const g = broke('movement', squad(traits('Mounted Guerrillas')));
    g.red(move(kind), ...throws);
    return g.to('charge').red.refused(charge);
  };
  expect([after('fall-back'), after('advance', [1])]).toEqual([undefined, 'cannot-charge']);
});

it("joins a Leader's trait to its bodyguard's own ability", () => {
  const scout = (inches: number) => ({ type: 'scout', unit: 'Squad', inches }) as const;
  const sly = lord(traits('Born Hunter', 'Shadow Stalker'));
  expect(game('10e', [squad(), sly]).red.refused(scout(1))).toBe('ability-needed');
  const g = game('10e', [squad({ scouts: 6, stealth: true }), sly]);
  expect([scout(6), scout(7)].map(g.red.refused)).toEqual([undefined, 'too-far']);
  g.to('shooting', 'blue').blue({ type: 'attack', unit: 'Foe', target: 'Squad', weapons: [{ weapon: 'Rifle' }] });
  expect(sure(progressOf(g.pack, g.table, g.table.rolls[0])).view.need?.text).toContain('Hit rolls (4+)');
});
