import { Type, type Static } from '@sinclair/typebox';
import { exact, runningTotal } from '../../crusade/schema';
import { isRefused, refuse, type Refused } from '../../refusal';
import { defenceOf, woundsByGroup, type Defence } from '../defence';
import type { AttackRules, CombatPack } from '../packs/pack';
import { planAttack } from '../plan';
import { rollAttack } from './attack';
import { rollHazards, rollMortalWounds } from './mortal-wounds';
import { Throw, type CommandReroll, type Sequence } from './sequence';
import { Need, Step } from './trace';
import { Halt, Tray } from './tray';
import { Victim } from './victim';

export const Resolution = exact(
  {
    need: Type.Optional(Need),
    throws: Type.Array(Throw, { description: 'Every throw so far. With the sequence, they give all the rest again.' }),
    trace: Type.Array(Step, { description: 'What has happened, die by die.' }),
    latestStep: Type.Optional(runningTotal('The step of the last throw, which a Command Re-roll would change.')),
    woundsLeft: Type.Array(Type.Array(runningTotal('0 for a destroyed model.')), {
      description: "Each model's wounds left, by the target's groups. A target with no groups is one.",
    }),
    woundsLost: runningTotal('Wounds that the target has lost to it.'),
    modelsKilled: runningTotal('Models that it has destroyed.'),
    hazardRolls: runningTotal('Hazard rolls that the attacker owes afterwards.'),
    notes: Type.Array(Type.String(), { description: 'Which entries of the Crusade cards apply.' }),
  },
  'A sequence as far as its dice go. It is over when there is no need.',
);
export type Resolution = Static<typeof Resolution>;

/** A sequence with its rules worked out, which can be rolled any number of times. */
export interface Prepared {
  readonly rules: AttackRules;
  readonly defence: Defence;
  readonly hazardRolls?: number;
  readonly notes?: readonly string[];
  readonly roll: (tray: Tray, victim: Victim) => void;
}

export function prepareSequence(pack: CombatPack, sequence: Sequence): Prepared | Refused {
  if ('attack' in sequence) {
    const plan = planAttack(pack, sequence.attack);
    return isRefused(plan) ? plan : { ...plan, roll: (tray, victim) => rollAttack(plan, tray, victim) };
  }
  const defence = defenceOf(pack, ('hazards' in sequence ? sequence.hazards : sequence.mortalWounds).target);
  if (isRefused(defence)) return defence;
  return {
    rules: pack.attacks,
    defence,
    roll: (tray, victim) =>
      'hazards' in sequence
        ? rollHazards(pack.attacks, sequence.hazards, tray, victim)
        : rollMortalWounds(sequence.mortalWounds, tray, victim),
  };
}

export function rollPrepared(
  { rules, defence, roll, hazardRolls = 0, notes = [] }: Prepared,
  throws: readonly Throw[],
  more?: Iterator<number, unknown>,
): Resolution | Refused {
  const tray = new Tray(rules, throws, more);
  const victim = new Victim(defence, tray);
  let need: Need | undefined;
  try {
    roll(tray, victim);
  } catch (halt) {
    if (!(halt instanceof Halt)) throw halt;
    if (isRefused(halt.reason)) return halt.reason;
    need = halt.reason;
  }
  if (tray.used.length < throws.length) return refuse('wrong-dice', 'That is settled, and needs no more dice.');
  return {
    ...(need && { need }),
    throws: tray.used,
    trace: tray.trace,
    ...(tray.latest !== undefined && { latestStep: tray.latest }),
    woundsLeft: woundsByGroup(defence, victim.health),
    woundsLost: defence.models.reduce((lost, { woundsLeft }, at) => lost + woundsLeft - (victim.health[at] ?? 0), 0),
    modelsKilled: victim.health.filter((left) => left === 0).length,
    hazardRolls,
    notes: [...notes],
  };
}

/**
 * Plays a sequence as far as its throws go, and says what it needs next. With `more`, such as a `d6Sequence`, it draws
 * the dice that are missing for as long as that lasts.
 */
export function resolveSequence(
  pack: CombatPack,
  sequence: Sequence,
  throws: readonly Throw[] = [],
  more?: Iterator<number, unknown>,
): Resolution | Refused {
  const prepared = prepareSequence(pack, sequence);
  return isRefused(prepared) ? prepared : rollPrepared(prepared, throws, more);
}

/** Re-rolls one roll of the step that was thrown last. Its cost and its limit of once a phase are the battle's to check. */
export function withCommandReroll(
  pack: CombatPack,
  sequence: Sequence,
  throws: readonly Throw[],
  commandReroll: CommandReroll,
): Resolution | Refused {
  const last = throws.at(-1);
  if (!last) return refuse('re-roll-barred', 'Nothing has been rolled yet.');
  if (last.commandReroll) return refuse('already-re-rolled', 'That throw has had its Command Re-roll.');
  return resolveSequence(pack, sequence, throws.with(-1, { ...last, commandReroll }));
}
