import { core10e, core11e, resolveSequence, tellNeed, tellStep, withCommandReroll, withWoundsLeft } from '..';
import type { Attack, Target } from '..';
import { attackOf, boltgun, intercessors, roll, seededDice, sure, throwsOf } from '../testing/attacks';

const celestine: Target = {
  toughness: 3,
  groups: [
    { name: 'Saint Celestine', models: 1, wounds: 5, save: 2, invulnerable: 4, character: true },
    { name: 'Geminae Superia', models: 2, wounds: 2, save: 2, invulnerable: 4 },
    { name: 'Seraphim', models: 5, wounds: 1, save: 3, invulnerable: 5 },
  ],
};
const led: Target = {
  groups: [
    { name: 'Guard', models: 1, toughness: 3, wounds: 1, save: 5 },
    { name: 'Captain', models: 1, toughness: 5, wounds: 4, save: 3, character: true },
  ],
};
const heavyBolters = attackOf({ name: 'Heavy bolter', attacks: 5, strength: 5, ap: -1, damage: 2 }, {}, celestine);
const fours = [4, 4, 4, 4, 4];

describe('the worked examples', () => {
  it("applies Saint Celestine's saves from lowest to highest", () => {
    const { woundsLeft, need, trace } = roll(core11e, heavyBolters, fours, fours, [5, 1, 3, 4, 1]);
    expect({ woundsLeft, need }).toEqual({ woundsLeft: [[5], [0, 0], [0, 1, 1, 1, 1]] });
    expect(trace.slice(3).map(tellStep)).toEqual([
      'Heavy bolter: Saves. 5 saved by Seraphim #2 (4+), 1 failed by Geminae Superia #1 (3+), 3 failed by Seraphim #1 (4+), 4 saved by Seraphim #2 (4+), 1 failed by Geminae Superia #2 (3+). 3 unsaved.',
      'Geminae Superia #1 loses 2 wounds and is destroyed.',
      'Geminae Superia #2 loses 2 wounds and is destroyed.',
      'Seraphim #1 loses 1 wound and is destroyed.',
    ]);
  });

  it.each([core10e, core11e])('loses the third Devastating Wound against Intercessors in $id', (pack) => {
    const result = roll(pack, attackOf({ damage: 3, abilities: { devastatingWounds: true } }), [3], [6]);
    expect([result.need, result.woundsLeft]).toEqual([undefined, [[0, 2, 2, 2, 2]]]);
  });

  it.each([
    [core10e, 4],
    [core11e, 3],
  ])('orders the modifiers of a damage roll of 5 by edition', (pack, lost) => {
    const tank = { models: 1, toughness: 4, wounds: 12 };
    const modifiers = { halfRange: true, halveDamage: true, damageReduction: 1 };
    expect(
      roll(pack, attackOf({ damage: 'D6', abilities: { melta: 2 } }, modifiers, tank), [3], [4], [5]).woundsLost,
    ).toBe(lost);
  });
});

describe('allocation', () => {
  it('asks in 10th only for the saves that are sure to meet one group', () => {
    expect(roll(core10e, heavyBolters, fours, fours).need).toMatchObject({
      kind: 'save',
      dice: 2,
      needs: 3,
      by: 'target',
    });
    expect(roll(core10e, heavyBolters, fours, fours, [5, 1], [3], [4], [1]).woundsLeft).toEqual([
      [5],
      [0, 0],
      [1, 1, 1, 1, 1],
    ]);
  });

  it.each([core10e, core11e])('begins with a hurt model, but never a hurt Leader, in $id', (pack) => {
    const target = withWoundsLeft(
      {
        groups: [
          { ...intercessors, models: 1, character: true },
          { ...intercessors, models: 3 },
        ],
      },
      [[1], [0, 2, 1]],
    );
    expect(roll(pack, attackOf({}, {}, target), [3], [4], [1]).woundsLeft).toEqual([[1], [0, 2, 0]]);
  });

  it("keeps the bodyguard's Toughness to the end in 10th alone", () => {
    const attack: Attack = { weapons: [boltgun, { ...boltgun, ap: -1 }], target: led };
    const needs = [core10e, core11e].map((pack) => roll(pack, attack, [3], [3], [1], [3]).need?.needs);
    expect(needs).toEqual([3, 5]);
  });

  it('sends Precision to the Leader, and its mortal wounds too in 10th alone', () => {
    const attack = attackOf({ abilities: { precision: true, devastatingWounds: true } }, {}, led);
    expect(roll(core11e, attack, [3], [3], [2]).woundsLeft).toEqual([[1], [3]]);
    expect([core10e, core11e].map((pack) => roll(pack, attack, [3], [6]).woundsLeft.flat())).toEqual([
      [1, 3],
      [0, 4],
    ]);
  });

  it('holds Devastating Wounds for the end of the unit in 10th, and of the batch in 11th', () => {
    const attack: Attack = {
      weapons: [{ ...boltgun, damage: 2, abilities: { devastatingWounds: true } }, boltgun],
      target: intercessors,
    };
    expect([core10e, core11e].map((pack) => roll(pack, attack, [3], [6], [3], [4], [1]).woundsLost)).toEqual([2, 3]);
  });

  it('rolls like weapons as one batch in 11th', () => {
    const attack: Attack = {
      weapons: [boltgun, { ...boltgun, name: 'Bolt pistol', attacks: 2 }],
      target: intercessors,
    };
    expect(roll(core11e, attack).need).toMatchObject({ source: 'Boltgun and Bolt pistol', dice: 3 });
  });

  it('rolls Feel No Pain for each point of damage', () => {
    expect(
      roll(core10e, attackOf({ damage: 3 }, {}, { ...intercessors, feelNoPain: 5 }), [3], [4], [1], [5, 6, 4])
        .woundsLost,
    ).toBe(1);
  });
});

describe('dice', () => {
  const attack = attackOf({ attacks: 3 }, { rerollHits: 'ones' });

  it('says what it needs, and goes on from typed dice with drawn ones', () => {
    expect(tellNeed(roll(core10e, attack, [1, 2, 6]).need!)).toBe('Boltgun: Hit rolls (3+). Re-roll 1 die.');
    const whole = sure(resolveSequence(core10e, { attack }, throwsOf([1, 2, 6]), seededDice(7)));
    expect([whole.need, whole.throws[0]]).toEqual([undefined, { dice: [1, 2, 6] }]);
    expect(resolveSequence(core10e, { attack }, whole.throws)).toEqual(whole);
  });

  it('refuses too few dice, and dice after the end', () => {
    expect(() => roll(core10e, attack, [3])).toThrow('This roll takes 3 dice, not 1.');
    expect(() => roll(core10e, attack, [2, 2, 2], [4])).toThrow('needs no more dice');
  });

  it('re-rolls a die once, whether by ability or by Command', () => {
    const command = (index: number, ...dice: number[][]) =>
      withCommandReroll(core10e, { attack }, throwsOf(...dice), { roll: index, dice: [1] });
    expect(command(0, [1, 2, 6], [2])).toMatchObject({ refused: { code: 'already-re-rolled' } });
    expect(sure(command(0, [1, 2, 6])).need?.kind).toBe('wound');
    expect(tellStep(sure(command(1, [1, 2, 6], [3])).trace[1])).toBe(
      'Boltgun: Hit rolls (3+). 1 re-rolled to 3 hit, 2 Command re-rolled to 1 miss, 6 critical hit. 2 hits.',
    );
  });

  it('re-rolls 2D6 whole in 10th, and one die of it in 11th', () => {
    const sequence = { attack: attackOf({ attacks: '2D6' }) };
    const [whole, one] = [
      { roll: 0, dice: [6, 6] },
      { roll: 0, die: 0, dice: [6] },
    ];
    const tried = [core10e, core11e].flatMap((pack) =>
      [whole, one].map((again) => withCommandReroll(pack, sequence, throwsOf([1, 2]), again)),
    );
    expect(tried).toMatchObject([{ need: { dice: 12 } }, { refused: {} }, { refused: {} }, { need: { dice: 8 } }]);
  });

  it('allows no Command Re-roll of a snap shot', () => {
    const sequence = { attack: attackOf({}, { overwatch: true }) };
    const tried = [core10e, core11e].map((pack) =>
      withCommandReroll(pack, sequence, throwsOf([5]), { roll: 0, dice: [6] }),
    );
    expect(tried).toMatchObject([{ need: { kind: 'wound' } }, { refused: { code: 're-roll-barred' } }]);
  });
});

describe('mortal wounds', () => {
  it('carry over, bodyguards first', () => {
    const mortalWounds = { name: 'Grenade', target: led, amount: 1, test: { dice: 6, on: 4 } };
    expect(sure(resolveSequence(core11e, { mortalWounds }, throwsOf([1, 2, 3, 4, 5, 6]))).woundsLeft).toEqual([
      [0],
      [2],
    ]);
  });

  it('fall on one bearer for a hazard in 10th, and on the unit in 11th', () => {
    expect(roll(core10e, attackOf({ count: 3, abilities: { hazardous: true } })).hazardRolls).toBe(3);
    const after = (pack: typeof core10e, target: Target) =>
      sure(resolveSequence(pack, { hazards: { target, rolls: 3 } }, throwsOf([1, 2, 2]))).woundsLeft;
    expect(after(core10e, intercessors)).toEqual([[0, 2, 2, 2, 2]]);
    expect(after(core11e, intercessors)).toEqual([[0, 1, 2, 2, 2]]);
    expect(after(core11e, { models: 1, toughness: 9, wounds: 10, keywords: ['Vehicle'] })).toEqual([[1]]);
  });
});
