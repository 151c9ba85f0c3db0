import { Type, type Static } from '@sinclair/typebox';
import { exact, runningTotal } from '../crusade/schema';
import { STATUSES, type HeresyPack, type StatusName } from './pack';
import { Statuses } from './profiles';
import { modelsLeft, sum, type Losses, type Squad } from './unit';

/** Being Routed replaces the others. */
export function gaining(statuses: readonly StatusName[], status: StatusName): StatusName[] {
  return status === 'Routed' ? [status] : STATUSES.filter((each) => each === status || statuses.includes(each));
}

export function effectsOf(pack: HeresyPack, statuses: readonly StatusName[]): string[] {
  if (statuses.length === 0) return [];
  return [
    ...statuses.map((status) => `${status}: ${pack.statuses[status].summary}`),
    'With any status it fights at Combat Initiative 1, charges Disordered, gains nothing from being Stationary and, Irregulars aside, holds no objective.',
  ];
}

export const Aftermath = exact(
  {
    woundsLost: runningTotal('Wounds or Hull Points lost just now.'),
    modelsKilled: runningTotal('Casualties just now.'),
    groups: Type.Array(
      exact(
        { models: runningTotal('Models left.'), woundsLost: runningTotal('What the hurt one has lost.') },
        'What is left of a group.',
      ),
      { description: 'In the order given.' },
    ),
    statuses: Statuses,
    effects: Type.Array(Type.String(), { description: 'What those statuses do.' }),
  },
  'How a unit is left.',
);
export type Aftermath = Static<typeof Aftermath>;

export function aftermathOf(
  pack: HeresyPack,
  { squad, losses, statuses }: { squad: Squad; losses: Losses; statuses: readonly StatusName[] },
): Aftermath {
  const left = modelsLeft(squad, losses);
  const held = sum(left) > 0 ? [...statuses] : [];
  return {
    woundsLost: sum(losses) - sum(squad.losses),
    modelsKilled: sum(modelsLeft(squad, squad.losses)) - sum(left),
    groups: squad.groups.map(({ wounds }, at) => ({ models: left[at] ?? 0, woundsLost: (losses[at] ?? 0) % wounds })),
    statuses: held,
    effects: effectsOf(pack, held),
  };
}
