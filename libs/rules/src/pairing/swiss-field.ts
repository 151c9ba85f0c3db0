import { POINTS, type Meeting } from './pairing';

export interface Contender {
  readonly forceId: string;
  readonly memberId: string;
  /** Clubs and alliances whose forces are kept apart where they can be. */
  readonly camps: readonly string[];
}

/** All that Swiss knows of a force. It holds no VP, so nobody gains by keeping a score down. */
export interface SwissEntrant extends Contender {
  /** Its points in each round so far. */
  readonly path: readonly number[];
  readonly opponents: readonly string[];
  readonly byes: number;
}

/** A round that a force missed counts as a loss, and a fixture that is not finished as a draw. */
export function swissField(contenders: readonly Contender[], rounds: readonly (readonly Meeting[])[]): SwissEntrant[] {
  const field = new Map(
    contenders.map((each) => [
      each.forceId,
      { ...each, path: rounds.map(() => 0), opponents: [] as string[], byes: 0 },
    ]),
  );
  for (const [round, meetings] of rounds.entries()) {
    for (const { forceIds, result } of meetings) {
      for (const forceId of forceIds) {
        const entrant = field.get(forceId);
        if (!entrant) continue;
        entrant.path[round] = POINTS[result?.find((side) => side.forceId === forceId)?.outcome ?? 'draw'];
        entrant.opponents.push(...forceIds.filter((other) => other !== forceId));
        entrant.byes += Number(forceIds.length === 1);
      }
    }
  }
  return [...field.values()];
}

export function shareCamp(a: Contender, b: Contender): boolean {
  return a.camps.some((camp) => b.camps.includes(camp));
}
