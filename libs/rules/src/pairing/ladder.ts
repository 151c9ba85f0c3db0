import { refuse, type Refused } from '../refusal';
import { winnerOf, type Meeting } from './pairing';

/** A challenger who wins takes the defender's place, and those between move down one. The challenger is named first. */
export function climbed(start: readonly string[], challenges: readonly Meeting[]): string[] {
  const rungs = [...start];
  for (const challenge of challenges) {
    const [challenger = '', defender = ''] = challenge.forceIds;
    if (winnerOf(challenge) !== challenger) continue;
    const [from, to] = [rungs.indexOf(challenger), rungs.indexOf(defender)];
    if (to >= 0 && from > to) rungs.splice(to, 0, ...rungs.splice(from, 1));
  }
  return rungs;
}

export interface Ladder {
  readonly rungs: readonly string[];
  readonly reach: number;
  /** Forces that are away. They cannot be challenged, and are not counted in anybody's reach. */
  readonly absent: ReadonlySet<string>;
  /** Forces in a challenge that is not settled. */
  readonly busy: ReadonlySet<string>;
}

export function withinReach({ rungs, reach, absent }: Ladder, challenger: string): string[] {
  const above = rungs.slice(0, Math.max(0, rungs.indexOf(challenger)));
  return above.filter((forceId) => !absent.has(forceId)).slice(-reach);
}

export function whyNoChallenge(
  ladder: Ladder,
  [challenger = '', defender = '']: readonly string[],
  tokensLeft: number,
): Refused | undefined {
  const { rungs, reach, absent, busy } = ladder;
  if (!rungs.includes(challenger) || !rungs.includes(defender)) {
    return refuse('not-on-ladder', 'Both forces must be on the ladder.');
  }
  if (absent.has(challenger) || absent.has(defender)) {
    return refuse('force-absent', 'A force that is on leave or has dropped out takes no part in a challenge.');
  }
  if (!withinReach(ladder, challenger).includes(defender)) {
    return refuse('out-of-reach', `A force can challenge only upwards, by at most ${reach} on this ladder.`);
  }
  if (busy.has(challenger) || busy.has(defender)) {
    return refuse('ladder-challenge-conflict', 'One of the forces has a challenge to settle first.');
  }
  return tokensLeft > 0
    ? undefined
    : refuse('no-challenges-left', 'This force has made all its challenges this month.');
}
