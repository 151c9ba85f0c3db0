import type { BattleScores } from '@warledger/contracts';
import { isRefused, refuse, type CrusadePack } from '@warledger/rules';
import type { Inputs } from '../battle/inputs';
import { checkStands, hoursAfter } from '../battle/progress';
import { openDispute, scoresOf, type Battle, type Decision } from '../battle/state';
import { facesOnlyGuests, sidesWith } from '../battle/teams';
import { confirmed } from './confirmation.decider';
import { readPlayedAt, readScores, sameScores } from './results';

type Given = Inputs['GiveScores'];

/** With no `forceId`, an organiser states the result, and it counts at once. So does one against guests alone. */
export function stateResult(
  battle: Battle,
  forceId: string | undefined,
  scores: BattleScores,
  { playedAt: stated, by, policy }: Pick<Given, 'playedAt' | 'by' | 'policy'>,
  now: string,
): Decision {
  const playedAt = readPlayedAt(stated, now);
  if (isRefused(playedAt)) return playedAt;
  if (facesOnlyGuests(battle) && by.forceIds.length > 0) return [confirmed(battle, { scores, playedAt }, 'nobody')];
  if (forceId === undefined || facesOnlyGuests(battle)) return [confirmed(battle, { scores, playedAt }, 'organiser')];
  const confirmsAt = hoursAfter(now, policy.confirmationHours);
  return [{ type: 'ResultClaimed', data: { battleId: battle.battleId, forceId, playedAt, scores, confirmsAt } }];
}

/** The first scores are a claim. The same from an enemy confirm it, and different ones from anybody open a dispute. */
export function weighScores(pack: CrusadePack, battle: Battle, input: Given, now: string): Decision {
  const { battleId, claim, result } = battle;
  const { forceId, disputeId, by } = input;
  const known = scoresOf(battle);
  const scores = readScores(pack, battle, input.scores);
  if (isRefused(scores)) return scores;
  if (!known) return stateResult(battle, forceId, scores, input, now);
  if (!forceId) return refuse('reported-conflict', 'This battle has a result already. Confirm it, or rule on it.');
  if (openDispute(battle)) return [];
  if (!sameScores(known, scores)) return [{ type: 'DisputeOpened', data: { battleId, disputeId, forceId, scores } }];
  if (result || !claim || sidesWith(battle, claim.forceId, [forceId])) return [];
  return [confirmed(battle, claim, by.forceIds.includes(forceId) ? 'opponent' : 'organiser')];
}

/** Scores with no report, which is all that a matched-play battle has. */
export function giveScores(pack: CrusadePack, battle: Battle, input: Given, now: string): Decision {
  if (openDispute(battle)) return refuse('disputed-conflict', 'This battle is disputed already. Add a statement.');
  return checkStands(battle) ?? weighScores(pack, battle, input, now);
}
