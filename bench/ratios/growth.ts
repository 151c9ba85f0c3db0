import type { Caller } from '../support/caller';
import { compare, median, millisecondsOf, nth, percentile, rounded, upTo, type Comparison } from '../support/figures';
import { battleOf } from '../support/league';
import { unseed, withSeeded, type Seeded } from '../support/seeded';
import type { Bench } from '../support/stack';

export interface Growth {
  readonly ratio: number;
  readonly requests: Readonly<Record<string, Comparison>>;
  /** The p95 of the first card read from each force after a start, which no cache has yet. */
  readonly firstCardMs: { readonly usual: number; readonly large: number };
  readonly voidingMs: { readonly usual: number; readonly large: number };
}

type Request = (league: Seeded, caller: Caller, turn: number) => Promise<unknown>;

const LEAST_SAMPLES = 100;
/** A hundred of the quickest requests are over so soon that one collection of garbage would decide their p95. */
const LEAST_MS = 2_000;
const VOIDS = 5;

function cardIn({ path, forces }: Seeded, turn: number): string {
  const { forceId, unitIds } = nth(forces, turn * 997);
  return `${path}/cards/${forceId}/units/${nth(unitIds, turn)}`;
}

const REQUESTS: Readonly<Record<string, Request>> = {
  card: (league, caller, turn) => caller.fetch(cardIn(league, turn)),
  standings: ({ path }, caller) => caller.fetch(`${path}/standings`),
  timeline: ({ path }, caller) => caller.fetch(`${path}/timeline`),
  pastCard: (league, caller, turn) => caller.fetch(`${cardIn(league, turn)}?at=${league.halfway}`),
  report: (league, caller, turn) =>
    caller.post(`${league.path}/battles`, battleOf(league, league.battles + turn), 'wait=60'),
};

function p95Of(request: Request, league: Seeded, caller: Caller): () => Promise<number> {
  let turn = 0;
  return async () => {
    const times: number[] = [];
    const end = performance.now() + LEAST_MS;
    while (times.length < LEAST_SAMPLES || performance.now() < end)
      times.push(await millisecondsOf(() => request(league, caller, turn++)));
    return percentile(times, 0.95);
  };
}

/** Reads a card of every force, as its player soon would. Both sizes are then equally warm. */
async function firstCards({ path, forces }: Seeded, caller: Caller): Promise<number> {
  const times: number[] = [];
  for (const { forceId, unitIds } of forces) {
    times.push(await millisecondsOf(() => caller.fetch(`${path}/cards/${forceId}/units/${nth(unitIds, 0)}`)));
  }
  return rounded(percentile(times, 0.95));
}

/** From the preview to the corrected standings. Each void is then reversed, so that the next run finds the same league. */
async function voiding({ path, earliest }: Seeded, caller: Caller): Promise<number> {
  const rule = async (ruling: object): Promise<string> => {
    const { token } = await caller.post<{ token: string }>(`${path}/rulings/preview`, ruling);
    return (await caller.post(`${path}/rulings`, { ...ruling, token }, 'wait=60')).id;
  };
  const times: number[] = [];
  for (const index of upTo(VOIDS)) {
    const ruling = { battleId: nth(earliest, index), reason: 'Wrong points' };
    let reverses = '';
    const elapsed = await millisecondsOf(async () => {
      reverses = await rule({ ...ruling, verdict: 'voided' });
      await caller.fetch(`${path}/standings`);
    });
    times.push(elapsed);
    await rule({ ...ruling, verdict: 'reversed', reverses });
  }
  return rounded(median(times));
}

/** Each size has a host and databases of its own. */
export function growth(bench: Bench): Promise<Growth> {
  return withSeeded(bench, 'usual', (usual, atUsual) =>
    withSeeded(bench, 'large', async (large, atLarge) => {
      // The reports below would leave the usual league much larger than it should be for the next run.
      unseed(bench, usual);
      const firstCardMs = { usual: await firstCards(usual, atUsual), large: await firstCards(large, atLarge) };
      const requests: Record<string, Comparison> = {};
      for (const [name, request] of Object.entries(REQUESTS)) {
        const measure = { ours: p95Of(request, large, atLarge), baseline: p95Of(request, usual, atUsual) };
        requests[name] = await compare(bench.rounds, 'ms at p95', measure);
      }
      return {
        ratio: Math.max(...Object.values(requests).map(({ ratio }) => ratio)),
        requests,
        firstCardMs,
        voidingMs: { usual: await voiding(usual, atUsual), large: await voiding(large, atLarge) },
      };
    }),
  );
}
