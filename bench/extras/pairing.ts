import { byLot, pairKey, pairSwiss, swissField } from '@warledger/rules/pairing';
import { upTo } from '../support/figures';

export interface Field {
  readonly forces: number;
  readonly swissRound: number;
}

interface Timing {
  readonly cpuMs: number;
  readonly elapsedMs: number;
  /** Of all the rounds up to it. */
  readonly slowestCpuMs: number;
  readonly repeats: number;
}

type Played = Parameters<typeof swissField>[1][number];

const CAMPS: Readonly<Record<string, (index: number) => string[]>> = {
  'no avoidance': () => [],
  'clubs of ten': (index) => [`club ${Math.floor(index / 10)}`],
  'three alliances': (index) => [`alliance ${index % 3}`],
  'one alliance of 60%': (index) => [`alliance ${Math.max(0, (index % 5) - 2)}`],
};

/** Winners are drawn by lot, and one game in 20 is a draw. At 1,000 forces that leaves odd groups, the hard case. */
function play(pairings: ReturnType<typeof pairSwiss>, round: number): Played {
  return pairings.map((pairing) => {
    const sides = byLot(
      pairing.forceIds.map((forceId) => ({ forceId, vp: 0 })),
      `result ${round}`,
    );
    const isDraw = sides.length === 2 && pairing.table % 20 === 0;
    return {
      ...pairing,
      result: sides.map((side, index) => ({ ...side, outcome: isDraw ? 'draw' : index === 0 ? 'win' : 'loss' })),
    };
  });
}

function time({ forces, swissRound }: Field, campsOf: (index: number) => string[]): Timing {
  const contenders = upTo(forces).map((index) => ({
    forceId: `force ${index}`,
    memberId: `member ${index}`,
    camps: campsOf(index),
  }));
  const rounds: Played[] = [];
  let slowestCpuMs = 0;
  for (let round = 1; ; round++) {
    const [cpu, start] = [process.cpuUsage(), performance.now()];
    const pairings = pairSwiss(swissField(contenders, rounds), `round ${round}`);
    const [{ user, system }, elapsed] = [process.cpuUsage(cpu), performance.now() - start];
    const cpuMs = Math.round((user + system) / 1000);
    slowestCpuMs = Math.max(slowestCpuMs, cpuMs);
    if (round >= swissRound) {
      const met = new Set(rounds.flat().map(({ forceIds }) => pairKey(forceIds)));
      const repeats = pairings.filter(({ forceIds }) => met.has(pairKey(forceIds))).length;
      return { cpuMs, elapsedMs: Math.round(elapsed), slowestCpuMs, repeats };
    }
    rounds.push(play(pairings, round));
  }
}

/** How long a Swiss round takes to pair, for each way that forces avoid one another. */
export function pairing(field: Field): Record<string, Timing> {
  return Object.fromEntries(Object.entries(CAMPS).map(([name, campsOf]) => [name, time(field, campsOf)]));
}
