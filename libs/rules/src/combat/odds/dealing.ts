import type { Batch, Pool } from '../batch';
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
      const after = afterMoves(spread, move);
      return (wounds) => {
        const sum = work.zeros(size);
        wounds.forEach((chance, count) => work.add(sum, after(count), chance));
        return sum;
      };
    },
  };
}

/** Faces that every model treats alike. `share` is their chance, given that a die is no lower and might fail. */
interface Band {
  readonly share: number;
  readonly move: Move;
}

/** Row n has the chances of each number of successes among n dice. */
function binomials(work: Work, success: number): (dice: number) => readonly number[] {
  const rows = [[1]];
  return (dice) => {
    while (rows.length <= dice) {
      work.spend(rows.length * 30);
      rows.push(oneMoreDie(rows.at(-1) ?? [], success));
    }
    return rows[dice] ?? [];
  };
}

/** A spread after each number of moves, worked out as far as it is asked for. */
function afterMoves(spread: Spread, move: Move): (moves: number) => Spread {
  const after = [spread];
  return (moves) => {
    while (after.length <= moves) after.push(move(after.at(-1) ?? spread));
    return after[moves] ?? spread;
  };
}

/**
 * Sorted saves are not independent: the lowest dice meet the first group, and leave the higher ones for the next. Dice
 * that would save any model are set aside. Of the others, a binomial number fall in each band in turn.
 */
function lowestFirst(work: Work, size: number, mightFail: number, bands: readonly Band[], highest: Dealer): Dealer {
  const risky = binomials(work, mightFail);
  const [lowest, ...middle] = bands.map(({ share, move }) => ({ move, among: binomials(work, share) }));
  if (!lowest) return highest;

  const split = (
    rest: Spread[],
    inBand: readonly number[],
    after: (moves: number) => Spread,
    weight: number,
    mass: number = weight,
  ): void =>
    inBand.forEach((chance, count) => {
      if (chance * mass < NEGLIGIBLE) return;
      work.add((rest[inBand.length - 1 - count] ??= work.zeros(size)), after(count), chance * weight);
    });
  const apply = (pending: Pending, { among, move }: typeof lowest): Pending => {
    const rest: Spread[] = [];
    pending.forEach((spread, dice) => spread && split(rest, among(dice), afterMoves(spread, move), 1, massOf(spread)));
    return rest;
  };
  return {
    all(pending) {
      const kept: Spread[] = [];
      pending.forEach(
        (spread, dice) => spread && split(kept, risky(dice).toReversed(), () => spread, 1, massOf(spread)),
      );
      return highest.all([lowest, ...middle].reduce(apply, kept));
    },
    from(spread) {
      const after = afterMoves(spread, lowest.move);
      return (wounds) => {
        const kept = work.zeros(wounds.length);
        wounds.forEach((chance, dice) => work.add(kept, risky(dice), chance));
        const rest: Spread[] = [];
        kept.forEach((chance, dice) => split(rest, lowest.among(dice), after, chance));
        return highest.all(middle.reduce(apply, rest));
      };
    },
  };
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
  const worst = Math.max(...saves);
  const bands = saves.slice(0, -1).map((below, index) => {
    const from = saves[index - 1] ?? 1;
    return { share: (below - from) / (worst - from), move: move((needs) => Number(from < needs)) };
  });
  const highest = independent(
    work,
    states.length,
    move((needs) => Number(needs === worst)),
  );
  return lowestFirst(work, states.length, (worst - 1) / 6, bands, highest);
}
