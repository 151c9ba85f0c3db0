import { refuse } from '@warledger/rules';
import { whyNoChallenge, type Ladder } from '@warledger/rules/pairing';
import { about } from '../competitions/competitions.decider';
import { rungsOf } from '../competitions/tables';
import { aboutFixture } from '../settling/fixtures.decider';
import { daysAfter, type Decision, type Now } from '../programme/decision';
import { isUnfinished, USUAL_TERMS, type Competition, type Placed } from '../programme/state';

interface Challenge {
  readonly competitionId: string;
  readonly fixtureId: string;
  /** The challenger, then the defender. */
  readonly forceIds: readonly [string, string];
  readonly month: string;
  readonly absent: readonly string[];
}

export type LadderInput =
  | { readonly type: 'MakeLadderChallenge'; readonly data: Challenge }
  | { readonly type: 'WithdrawLadderChallenge'; readonly data: { readonly fixtureId: string } };

export function ladderOf(competition: Competition, absent: readonly string[]): Ladder {
  const { reach = USUAL_TERMS.ladder.reach } = competition.terms;
  const busy = new Set(competition.challenges.filter(isUnfinished).flatMap(({ forceIds }) => forceIds));
  return { rungs: rungsOf(competition), reach, absent: new Set(absent), busy };
}

export function challengesLeft({ terms, challenges }: Competition, forceId: string, month: string): number {
  const made = challenges.filter((each) => each.forceIds[0] === forceId && each.month === month).length;
  return Math.max(0, (terms.challengesPerMonth ?? 0) - made);
}

export function challenge(competition: Competition, stated: Challenge, { at }: Now): Decision {
  const { fixtureId, forceIds, month, absent } = stated;
  const { name, format, challengeDays = USUAL_TERMS.ladder.challengeDays } = competition.terms;
  if (format !== 'ladder') return refuse('not-a-ladder', `${name} is not a ladder.`);
  const left = challengesLeft(competition, forceIds[0], month);
  const forces = forceIds.map((forceId) => ({ forceId }));
  const data = {
    ...about(competition),
    fixtureId,
    forces,
    month,
    startsAt: at,
    deadline: daysAfter(at, challengeDays),
  };
  return whyNoChallenge(ladderOf(competition, absent), forceIds, left) ?? [{ type: 'LadderChallengeMade', data }];
}

export function withdrawChallenge(placed: Placed): Decision {
  const { roundId, status } = placed.fixture;
  if (roundId) return refuse('not-a-challenge', "Only a ladder's challenge can be called off.");
  if (status !== 'open') return refuse('fixture-conflict', 'This challenge has a result already.');
  return [{ type: 'LadderChallengeWithdrawn', data: aboutFixture(placed) }];
}
