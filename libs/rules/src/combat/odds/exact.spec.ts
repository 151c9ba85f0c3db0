import fc from 'fast-check';
import { attackOdds, core10e, core11e, prepareSequence, rollPrepared, type Attack } from '..';
import { attackOf, boltgun, odds, seededDice, sure } from '../testing/attacks';

const between = (min: number, max: number) => fc.integer({ min, max });
const maybe = <Value>(...values: Value[]) => fc.constantFrom<Value | undefined>(undefined, undefined, ...values);
const rerolls = maybe('ones', 'failed', 'non-critical');

const weapon = fc.record({
  count: between(1, 2),
  kind: fc.constant('ranged'),
  attacks: fc.constantFrom(1, 2, 3, 'D3'),
  skill: between(2, 4),
  strength: between(3, 8),
  ap: between(-3, 0),
  damage: fc.constantFrom(1, 2, 'D3', 'D6+1'),
  abilities: fc.record({
    anti: maybe({ keyword: 'INFANTRY', on: 3 }),
    devastatingWounds: maybe(true),
    lethalHits: maybe(true),
    sustainedHits: maybe<number | string>(1, 'D3'),
    precision: maybe(true),
    precise: maybe(true),
    twinLinked: maybe(true),
    melta: maybe(2),
  }),
});
const group = (character: boolean) =>
  fc.record({
    models: between(1, character ? 1 : 2),
    character: fc.constant(character),
    toughness: between(3, 6),
    wounds: between(1, 4),
    save: between(2, 7),
    invulnerable: maybe(4),
    feelNoPain: maybe(5),
  });
const attacks = fc.record({
  weapons: fc.array(weapon, { minLength: 1, maxLength: 3 }),
  target: fc.record({
    keywords: fc.constant(['INFANTRY']),
    groups: fc.tuple(group(true), group(false), group(false), group(true)),
  }),
  modifiers: fc.record({
    rerollHits: rerolls,
    rerollWounds: rerolls,
    cover: maybe(true),
    halfRange: maybe(true),
    halveDamage: maybe(true),
    criticalHitOn: maybe(5),
  }),
}) as fc.Arbitrary<Attack>;

const TRIALS = 2500;

it.each([core10e, core11e])('agrees with the rolled dice on random profiles in $id', (pack) => {
  fc.sample(attacks, { seed: 40_000, numRuns: 20 }).forEach((attack, index) => {
    const exact = odds(pack, attack);
    const [prepared, dice] = [sure(prepareSequence(pack, { attack })), seededDice(index + 99)];
    const trials = Array.from({ length: TRIALS }, () => sure(rollPrepared(prepared, [], dice)));
    for (const measure of ['woundsLost', 'modelsKilled'] as const) {
      const chances = exact[`${measure}Distribution`];
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
      let upTo = 0;
      const astray = chances.filter((chance, count) => {
        upTo = Math.min(1, upTo + chance);
        const seen = trials.filter((trial) => trial[measure] <= count).length;
        return Math.abs(seen - upTo * TRIALS) > 4.5 * Math.sqrt(TRIALS * upTo * (1 - upTo)) + 2;
      });
      expect({ attack, measure, astray }).toEqual({ attack, measure, astray: [] });
    }
  });
});

it('sorts the saves of a mixed unit in 11th', () => {
  const target = {
    toughness: 1,
    wounds: 1,
    groups: [
      { models: 1, save: 2 },
      { models: 1, save: 6 },
    ],
  };
  const attack = attackOf({ attacks: 2, abilities: { torrent: true } }, {}, target);
  // Both must wound. Then 10th needs a 1 followed by 1-5, and 11th takes those two dice in either order.
  expect(odds(core10e, attack).pUnitDestroyed).toBeCloseTo((25 / 36) * (5 / 36), 12);
  expect(odds(core11e, attack).pUnitDestroyed).toBeCloseTo((25 / 36) * (9 / 36), 12);
});

it('gives the binomial for plain attacks', () => {
  const { woundsLostDistribution } = odds(core10e, attackOf({ attacks: 2 }));
  expect(woundsLostDistribution.slice(0, 4)).toEqual([64, 16, 1, 0].map((ways) => expect.closeTo(ways / 81, 12)));
});

it('refuses what would take too much work', () => {
  const weapons = Array.from({ length: 8 }, () => ({
    ...boltgun,
    attacks: 30,
    abilities: { devastatingWounds: true },
  }));
  const attack = { weapons, target: { models: 100, toughness: 4, wounds: 10 } };
  expect(attackOdds(core10e, attack)).toMatchObject({ refused: { code: 'odds-too-complex' } });
});
