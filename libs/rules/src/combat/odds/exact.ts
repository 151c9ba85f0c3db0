import { isRefused, refuse, type Refused } from '../../refusal';
import { woundTestOf, type Batch } from '../batch';
import { NEVER } from '../defence';
import type { CombatPack } from '../packs/pack';
import { holdsBack, planAttack, toughnessNow, type Plan } from '../plan';
import type { Attack } from '../profiles';
import { dealerOf, type Dealer } from './dealing';
import { oddsFrom, type Means, type Odds } from './figures';
import { lossesOf, statesOf, type Spread, type State } from './states';
import { massOf, meanOf, NEGLIGIBLE, TooMuchWork, Work, WORK_LIMIT } from './work';
import { woundingOf, type Wounding } from './wound-counts';

/** The target's spread, jointly with how many critical wounds wait in each pool that is not yet dealt. */
interface Branch {
  readonly waiting: readonly number[];
  readonly spread: Spread;
}

/** Deals one waiting pool, and joins the branches that differed only in it. */
function release(work: Work, branches: readonly Branch[], pool: number, dealer: Dealer): Branch[] {
  const joined = new Map<string, { waiting: number[]; pending: Spread[] }>();
  for (const { waiting: all, spread } of branches) {
    const waiting = all.toSpliced(pool, 1);
    const like = joined.get(waiting.join()) ?? { waiting, pending: [] };
    joined.set(waiting.join(), like);
    work.add((like.pending[all[pool] ?? 0] ??= work.zeros(spread.length)), spread, 1);
  }
  return [...joined.values()].map(({ waiting, pending }) => ({ waiting, spread: dealer.all(pending) }));
}

function addMeans(
  means: Required<Means>,
  batch: Batch,
  { attacks, hits, ordinary, critical }: Wounding,
  weight: number,
): void {
  const fails = ((batch.saves[0] ?? NEVER) - 1) / 6;
  const unsaved = ordinary * fails + critical * (batch.critical?.mortal ? 1 : fails);
  means.meanAttacks += weight * attacks;
  means.meanHits += weight * hits;
  means.meanWounds += weight * (ordinary + critical);
  means.meanUnsaved += weight * unsaved;
  means.meanRawDamage += weight * unsaved * meanOf(lossesOf(batch));
}

function distribution(states: readonly State[], spread: Spread, measure: (state: State) => number): number[] {
  const chances: number[] = [];
  for (const state of states) {
    const count = measure(state);
    chances[count] = (chances[count] ?? 0) + (spread[state.index] ?? 0);
  }
  return Array.from(chances, (chance: number | undefined) => chance ?? 0);
}

function reckon(work: Work, plan: Plan): Odds {
  const states = statesOf(work, plan);
  const toughnesses = states.map(({ health }) => toughnessNow(plan, health));
  const means = { meanAttacks: 0, meanHits: 0, meanWounds: 0, meanUnsaved: 0, meanRawDamage: 0 };
  const held: Dealer[] = [];
  let branches: Branch[] = [{ waiting: [], spread: work.zeros(states.length).fill(1, 0, 1) }];

  for (const batch of plan.batches) {
    const ordinary = dealerOf(work, plan, states, batch, batch.ordinary);
    const next: Branch[] = [];
    for (const toughness of new Set(toughnesses)) {
      let wounding: Wounding | undefined;
      for (const { waiting, spread } of branches) {
        work.spend(spread.length * 10);
        const part = spread.map((chance, state) => (toughnesses[state] === toughness ? chance : 0));
        const mass = massOf(part);
        if (mass < NEGLIGIBLE) continue;
        wounding ??= woundingOf(work, batch, woundTestOf(batch, toughness));
        const deal = ordinary.from(part);
        wounding.counts.forEach((wounds, criticals) => {
          // A branch is kept until its pool is dealt, so it is charged for its memory too.
          work.spend(states.length * 30 + 2000);
          next.push({ waiting: [...waiting, criticals], spread: deal(wounds) });
        });
      }
      const share = (spread: Spread): number =>
        spread.reduce((sum, chance, state) => (toughnesses[state] === toughness ? sum + chance : sum), 0);
      if (wounding)
        addMeans(
          means,
          batch,
          wounding,
          branches.reduce((sum, { spread }) => sum + share(spread), 0),
        );
    }
    const critical = batch.critical ? dealerOf(work, plan, states, batch, batch.critical) : ordinary;
    if (holdsBack(plan, batch)) held.push(critical);
    branches = holdsBack(plan, batch) ? next : release(work, next, held.length, critical);
  }
  for (const dealer of held) branches = release(work, branches, 0, dealer);

  const spread = branches[0]?.spread ?? work.zeros(states.length);
  const wounds = plan.defence.models.reduce((sum, { woundsLeft }) => sum + woundsLeft, 0);
  const { meanUnsaved, meanRawDamage, ...rolled } = means;
  return oddsFrom(
    plan.batches.every(({ saves }) => new Set(saves).size === 1) ? means : rolled,
    distribution(states, spread, ({ health }) => health.reduce((lost, left) => lost - left, wounds)),
    distribution(states, spread, ({ health }) => health.filter((left) => left === 0).length),
    plan.notes,
  );
}

/** The exact distribution of what an attack does, as a Markov chain over the ways that the target can be left. */
export function attackOdds(pack: CombatPack, attack: Attack, workLimit: number = WORK_LIMIT): Odds | Refused {
  const plan = planAttack(pack, attack);
  if (isRefused(plan)) return plan;
  try {
    return reckon(new Work(workLimit), plan);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    return refuse(
      'odds-too-complex',
      'These odds have too many combinations to work out. Use fewer attacks, a smaller target, or fewer weapons with Devastating Wounds.',
    );
  }
}
