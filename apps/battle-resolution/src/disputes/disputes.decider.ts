import { isRefused, refuse, type CrusadePack } from '@warledger/rules';
import type { Inputs, Party } from '../battle/inputs';
import { evolve, openDispute, scoresOf, type Battle, type Decision, type Happening } from '../battle/state';
import { readScores } from '../reports/results';

const MAX_STATEMENTS = 20;

const noDispute = (): Decision => refuse('dispute-not-found', 'This battle has no open dispute.');

export function makeStatement(
  battle: Battle,
  { forceId, statementId, statementDigest }: Inputs['MakeStatement'],
): Decision {
  const { disputeId } = openDispute(battle) ?? {};
  if (!disputeId) return noDispute();
  const made = battle.disputes.flatMap(({ statements }) => statements).filter((each) => each.forceId === forceId);
  if (made.length >= MAX_STATEMENTS) {
    return refuse('too-many-statements', `A side can make ${MAX_STATEMENTS} statements about a battle.`);
  }
  const { battleId } = battle;
  return [{ type: 'StatementMade', data: { battleId, disputeId, forceId, statementId, statementDigest } }];
}

export function raiseDispute(pack: CrusadePack, battle: Battle, input: Inputs['OpenDispute']): Decision {
  const { disputeId, forceId } = input;
  if (!scoresOf(battle) && !battle.voided) return refuse('no-result-conflict', 'Nobody has reported this battle.');
  if (openDispute(battle)) return refuse('disputed-conflict', 'This battle is disputed already. Add a statement.');
  const scores = input.scores && readScores(pack, battle, input.scores);
  if (isRefused(scores)) return scores;
  const opened: Happening = { type: 'DisputeOpened', data: { battleId: battle.battleId, disputeId, forceId, scores } };
  const stated = makeStatement(evolve(battle, opened), input);
  return Array.isArray(stated) ? [opened, ...stated] : stated;
}

export function withdrawDispute(battle: Battle, { forceIds }: Party): Decision {
  const { disputeId, forceId } = openDispute(battle) ?? {};
  if (!disputeId || !forceId) return noDispute();
  // An organiser may act for the side that disputes, but not when they are its opponent.
  if (forceIds.length > 0 && !forceIds.includes(forceId)) {
    return refuse('dispute-forbidden', 'Only the side that opened a dispute can withdraw it.');
  }
  return [{ type: 'DisputeWithdrawn', data: { battleId: battle.battleId, disputeId, forceId } }];
}
