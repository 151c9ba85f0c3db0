import { chancesOf } from '../../dice';
import type { Batch, Pool } from '../batch';
import { NEVER, nextModel, type Health } from '../defence';
import type { Plan } from '../plan';
import { oneMoreDie, type Work } from './work';

/** A way that the target can be left. */
export interface State {
  readonly index: number;
  readonly health: Health;
  /** The model that a wound would go to and the state one wound later: for an ordinary attack, then a precise one. */
  readonly struck: ({ readonly at: number; readonly then: State } | undefined)[];
}

/** The chance of each state. */
export type Spread = Float64Array;

/** What one wound does to a spread. */
export type Move = (spread: Spread) => Spread;

/** Every state that the attack could reach, the first being the target as it stands. */
export function statesOf(work: Work, { defence: { models }, batches, pickedOut }: Plan): State[] {
  const aims = batches.some(({ ordinary, critical }) => ordinary.precise || critical?.precise)
    ? [undefined, pickedOut]
    : [undefined];
  const states = new Map<string, State>();
  const stateOf = (health: Health): State => {
    work.spend(health.length * 50 + 500);
    const key = String.fromCharCode(...health);
    const state = states.get(key) ?? { index: states.size, health, struck: [] };
    states.set(key, state);
    return state;
  };
  stateOf(models.map(({ woundsLeft }) => woundsLeft));
  for (const { health, struck } of states.values()) {
    for (const aim of aims) {
      const at = nextModel(models, health, aim);
      struck.push(at === undefined ? at : { at, then: stateOf(health.with(at, (health[at] ?? 0) - 1)) });
    }
  }
  return [...states.values()];
}

/** The chances of each amount of damage, after modifiers and Feel No Pain. */
export function lossesOf({ damage, damageFor }: Batch, feelNoPain: number = NEVER): number[] {
  const losses = new Array<number>(Math.max(...damageFor) + 1).fill(0);
  const rolls = chancesOf(damage);
  for (let dealt = 0, felt = [1]; dealt < losses.length; dealt++, felt = oneMoreDie(felt, (feelNoPain - 1) / 6)) {
    const chance = rolls.reduce((sum, each, rolled) => (damageFor[rolled] === dealt ? sum + each : sum), 0);
    felt.forEach((share, lost) => (losses[lost] = (losses[lost] ?? 0) + chance * share));
  }
  return losses;
}

/** One wound of a pool, given the chance that it gets past a save that needs so much. */
export function moveOf(
  work: Work,
  plan: Plan,
  states: readonly State[],
  batch: Batch,
  pool: Pool,
  unsaved: (needs: number) => number,
): Move {
  const aim = Number(pool.precise);
  const { models } = plan.defence;
  const byFeelNoPain = new Map(
    [...new Set(models.map((model) => model.feelNoPain))].map((on) => [on, lossesOf(batch, on)]),
  );
  const [sources, targets, chances]: [number[], number[], number[]] = [[], [], []];
  for (const state of states) {
    const leadsTo = ({ index }: State, chance: number): void => {
      if (chance === 0) return;
      sources.push(state.index);
      targets.push(index);
      chances.push(chance);
    };
    const at = state.struck[aim]?.at ?? -1;
    const through = at < 0 ? 0 : unsaved(batch.saves[at] ?? NEVER);
    const losses = byFeelNoPain.get(models[at]?.feelNoPain ?? NEVER) ?? [];
    work.spend(losses.length * 20);
    leadsTo(state, 1 - through);
    let reached = state;
    for (const chance of losses) {
      leadsTo(reached, through * chance);
      if (reached.health[at]) reached = reached.struck[aim]?.then ?? reached;
    }
  }
  return (spread) => {
    const next = work.zeros(spread.length);
    work.spend(chances.length * 2);
    for (let edge = 0; edge < chances.length; edge++) {
      const to = targets[edge] ?? 0;
      next[to] = (next[to] ?? 0) + (spread[sources[edge] ?? 0] ?? 0) * (chances[edge] ?? 0);
    }
    return next;
  };
}
