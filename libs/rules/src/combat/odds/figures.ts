import { Type, type Static, type TNumber } from '@sinclair/typebox';
import { exact } from '../../crusade/schema';
import { meanOf } from './work';

const figure = (description: string): TNumber => Type.Number({ description });

export const Odds = exact(
  {
    meanAttacks: figure('Attacks made. This and the next four count dice left over after the target is destroyed.'),
    meanHits: figure('Hits, with those that abilities add.'),
    meanWounds: figure('Successful wound rolls, with automatic and devastating wounds.'),
    meanUnsaved: Type.Optional(figure("Failed saves and devastating wounds. None if the models' saves differ.")),
    meanRawDamage: Type.Optional(
      figure('Their damage after modifiers, before Feel No Pain and before excess is lost.'),
    ),
    meanWoundsLost: figure('Wounds that the target really loses.'),
    meanModelsKilled: figure('Models destroyed.'),
    pUnitDestroyed: figure('The chance that every model is destroyed.'),
    woundsLostDistribution: Type.Array(Type.Number(), {
      description: 'Element n is the chance of exactly n wounds lost.',
    }),
    modelsKilledDistribution: Type.Array(Type.Number(), {
      description: 'Element n is the chance of exactly n models destroyed.',
    }),
    notes: Type.Array(Type.String(), { description: 'Which entries of the Crusade cards apply.' }),
  },
  'The exact odds of an attack.',
);
export type Odds = Static<typeof Odds>;

export type Means = Pick<Odds, 'meanAttacks' | 'meanHits' | 'meanWounds' | 'meanUnsaved' | 'meanRawDamage'>;

/** The figures that follow from the two distributions. */
export function oddsFrom(
  means: Means,
  woundsLost: number[],
  modelsKilled: number[],
  notes: readonly string[] = [],
): Odds {
  return {
    ...means,
    meanWoundsLost: meanOf(woundsLost),
    meanModelsKilled: meanOf(modelsKilled),
    pUnitDestroyed: Math.min(1, modelsKilled.at(-1) ?? 0),
    woundsLostDistribution: woundsLost,
    modelsKilledDistribution: modelsKilled,
    notes: [...notes],
  };
}

/** Element n is the chance of n or more. */
export function atLeast(chances: readonly number[]): number[] {
  let sum = 0;
  return chances
    .toReversed()
    .map((chance) => Math.min(1, (sum += chance)))
    .toReversed();
}

/** Never shows a possible thing as 0% or an uncertain one as 100%. */
export function percent(chance: number): string {
  if (chance === 0) return '0%';
  if (chance < 0.0005) return '<0.1%';
  if (chance >= 1 - 1e-12) return '100%';
  return chance >= 0.9995 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

/** The counts worth showing: all but the two tails that would print as less than 0.1%. */
export function likelyCounts(chances: readonly number[]): number[] {
  const likely = (chance: number): boolean => chance >= 0.0005;
  const [first, last] = [chances.findIndex(likely), chances.findLastIndex(likely)];
  return [...chances.keys()].slice(first, last + 1);
}
