import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, runningTotal, whole } from '../crusade/schema';
import { HERESY_LIMITS, Modifier, some, Statuses } from './profiles';
import { modified } from './tables';

export const Fighter = exact(
  {
    name: label('A model, or models that fight alike.'),
    initiative: whole('Initiative.', 0, 20),
    modifier: Type.Optional(Modifier),
    statuses: Type.Optional(Statuses),
    impact: flag('It has Impact (I), and made a successful charge.'),
    duellistsEdge: some("Duellist's Edge.", 1, 10),
  },
  'Someone in the combat, with the weapon that they chose.',
);
export type Fighter = Static<typeof Fighter>;

export const Combat = exact(
  { fighters: Type.Array(Fighter, { minItems: 1, maxItems: HERESY_LIMITS.fighters, description: 'Of both sides.' }) },
  'A combat.',
);
export type Combat = Static<typeof Combat>;

const Striker = exact(
  {
    name: Type.String(),
    reason: Type.String({ description: 'How its Combat Initiative comes about.' }),
    focusBonus: runningTotal("What Duellist's Edge adds to its Focus Roll in a Challenge."),
  },
  'A fighter in its step.',
);

export const InitiativeOrder = exact(
  {
    steps: Type.Array(
      exact({ initiative: runningTotal('Combat Initiative.'), fighters: Type.Array(Striker) }, 'An Initiative Step.'),
      { description: 'Highest first. All in a step strike before its casualties are removed.' },
    ),
  },
  'The order in which a combat is fought.',
);
export type InitiativeOrder = Static<typeof InitiativeOrder>;

function scoreOf({ initiative, modifier, statuses = [], impact = false }: Fighter): [score: number, reason: string] {
  if (statuses.length > 0) return [1, `${statuses.join(' and ')}, so Combat Initiative 1`];
  const parts = [`Initiative ${initiative}`, impact && 'Impact +1', /\d/.test(modifier ?? '') && `weapon ${modifier}`];
  return [modified(initiative, modifier, Number(impact)), parts.filter(Boolean).join(', ')];
}

export function initiativeOrder({ fighters }: Combat): InitiativeOrder {
  const steps = new Map<number, Static<typeof Striker>[]>();
  for (const fighter of fighters) {
    const [score, reason] = scoreOf(fighter);
    steps.set(score, [
      ...(steps.get(score) ?? []),
      { name: fighter.name, reason, focusBonus: fighter.duellistsEdge ?? 0 },
    ]);
  }
  return { steps: [...steps].sort(([a], [b]) => b - a).map(([initiative, each]) => ({ initiative, fighters: each })) };
}
