import type { Batch, Pool } from '../batch';
import { NEVER } from '../defence';
import type { Plan } from '../plan';
import { moveOf, type Move, type Spread, type State } from './states';
import { massOf, NEGLIGIBLE, oneMoreDie, type Work } from './work';

/** Element n is the target's spread jointly with having n wounds still to deal. A gap has no chance. */
export type Pending = readonly (Spread | undefined)[];

/** Deals the wounds of one pool. */
export interface Dealer {
  all(pending: Pending): Spread;
  /** For one spread and many distributions of the number of wounds, which can then share their work. */
  from(spread: Spread): (wounds: Float64Array) => Spread;
}

function independent(work: Work, size: number, move: Move): Dealer {
  return {
    all: (pending) =>
      Array.from(pending).reduceRight<Spread>((sum, spread) => {
        const moved = move(sum);
        if (spread) work.add(moved, spread, 1);
        return moved;
      }, work.zeros(size)),
    from(spread) {
      const after = [spread];
      return (wounds) => {
        const sum = work.zeros(size);
        wounds.forEach((chance, count) => work.add(sum, (after[count] ??= move(after[count - 1] ?? spread)), chance));
        return sum;
      };
    },
  };
}

/** Faces that every model treats alike. `share` is their chance, given that a die is no lower. */
interface Band {
  readonly share: number;
  readonly move: Move;
}

/** Of the dice still to apply, a binomial number fall in the lowest band left. Those are applied, and the rest wait. */
function applyBand(work: Work, size: number, pending: Pending, { share, move }: Band): Pending {
  const rest: Spread[] = [];
  let inBand = [1];
  for (const start of pending) {
    work.spend(inBand.length * 10);
    if (start) {
      const mass = massOf(start);
      const most = inBand.findLastIndex((chance) => chance * mass >= NEGLIGIBLE);
      for (let count = 0, spread = start; count <= most; count++) {
        if (count > 0) spread = move(spread);
        work.add((rest[inBand.length - 1 - count] ??= work.zeros(size)), spread, inBand[count] ?? 0);
      }
    }
    inBand = oneMoreDie(inBand, share);
  }
  return rest;
}

/** Sorted saves are not independent: the lowest dice meet the first group, and leave it the higher ones for the next. */
function lowestFirst(work: Work, size: number, bands: readonly Band[]): Dealer {
  const all = (pending: Pending): Spread => {
    const sum = work.zeros(size);
    for (const saved of bands.reduce((left, band) => applyBand(work, size, left, band), pending)) {
      if (saved) work.add(sum, saved, 1);
    }
    return sum;
  };
  const weighted = (spread: Spread, chance: number): Spread | undefined => {
    if (chance < NEGLIGIBLE) return undefined;
    const part = work.zeros(size);
    work.add(part, spread, chance);
    return part;
  };
  return { all, from: (spread) => (wounds) => all(Array.from(wounds, (chance) => weighted(spread, chance))) };
}

export function dealerOf(work: Work, plan: Plan, states: readonly State[], batch: Batch, pool: Pool): Dealer {
  const move = (unsaved: (needs: number) => number): Move => moveOf(work, plan, states, batch, pool, unsaved);
  const saves = [...new Set(batch.saves)].toSorted((a, b) => a - b);
  if (pool.mortal || saves.length === 1 || plan.rules.saves === 'one-by-one') {
    return independent(
      work,
      states.length,
      move((needs) => (pool.mortal ? 1 : (needs - 1) / 6)),
    );
  }
  const bands = saves.map((below, index) => {
    const from = saves[index - 1] ?? 1;
    return { share: (below - from) / (NEVER - from), move: move((needs) => Number(from < needs)) };
  });
  return lowestFirst(work, states.length, bands);
}
