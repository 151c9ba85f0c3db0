import { isRefused, type Refused } from '@warledger/rules';
import { attackOdds, core10e, core11e, prepareSequence, rollPrepared } from '@warledger/rules/combat';
import type { Attack, CombatPack, Weapon } from '@warledger/rules/combat';
import { rounded } from '../support/figures';

interface Timing {
  readonly case: string;
  readonly exactMs: number;
  readonly rolledMs: number;
  readonly timesFaster: number;
  readonly exactKills: number;
  readonly rolledKills: number;
}

const TRIALS = 100_000;
const REPEATS = 30;

const rifles: Weapon = { count: 20, kind: 'ranged', attacks: 3, skill: 3, strength: 4, ap: -1, damage: 1 };
const exotic: Weapon = {
  ...rifles,
  damage: 'D3',
  abilities: { sustainedHits: 1, lethalHits: true, devastatingWounds: true },
};
const squad = { models: 20, toughness: 4, save: 3, wounds: 2 };
const led = {
  toughness: 4,
  groups: [
    { models: 19, save: 3, wounds: 2 },
    { models: 1, save: 2, wounds: 5, character: true },
  ],
};
const CASES: readonly (readonly [string, CombatPack, Weapon, Attack['target']])[] = [
  ['plain', core10e, rifles, squad],
  ['plain', core11e, rifles, squad],
  ['three abilities, D3 damage, Feel No Pain', core10e, exotic, { ...squad, feelNoPain: 5 }],
  ['a Leader, so sorted saves', core11e, rifles, led],
  ['three abilities, D3 damage and a Leader', core11e, exotic, led],
];

// The rolled side gets every help: the cheapest dice, and its rules worked out once for all trials.
const dice: Iterator<number> = { next: () => ({ value: 1 + Math.floor(Math.random() * 6) }) };

function accepted<Value>(value: Value | Refused): Value {
  if (isRefused(value)) throw new Error(value.refused.detail);
  return value;
}

/** Processor time, which other programs on the machine disturb less than the clock. */
function milliseconds(times: number, run: () => unknown): number {
  for (let done = 0; done < Math.min(times, 2000); done++) run();
  const start = process.cpuUsage();
  for (let done = 0; done < times; done++) run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Exact odds for 60 attacks against 20 models, beside 100,000 rolled trials. The ratio is the worst case's. */
export function odds(): { ratio: number; cases: Timing[] } {
  const cases = CASES.map(([name, pack, weapon, target]): Timing => {
    const attack = { weapons: [weapon], target };
    const prepared = accepted(prepareSequence(pack, { attack }));
    let [killed, trials] = [0, 0];
    const exact = milliseconds(REPEATS, () => attackOdds(pack, attack)) / REPEATS;
    const rolled = milliseconds(TRIALS, () => {
      killed += accepted(rollPrepared(prepared, [], dice)).modelsKilled;
      trials++;
    });
    return {
      case: `${pack.id}, ${name}`,
      exactMs: rounded(exact),
      rolledMs: rounded(rolled),
      timesFaster: rounded(rolled / exact),
      exactKills: rounded(accepted(attackOdds(pack, attack)).meanModelsKilled),
      rolledKills: rounded(killed / trials),
    };
  });
  return { ratio: Math.min(...cases.map(({ timesFaster }) => timesFaster)), cases };
}
