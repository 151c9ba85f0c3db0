import type { BattleScores, Confirmer } from '@warledger/contracts';
import { refuse } from '@warledger/rules';
import type { Party } from '../battle/inputs';
import { checkStands, confirmsAt, liveUntil } from '../battle/progress';
import { openDispute, type Battle, type Decision, type Happening } from '../battle/state';
import { sidesWith } from '../battle/teams';
import { ending } from '../preparation/live-play.decider';
import { resultOf } from './results';

export function confirmed(battle: Battle, claim: { scores: BattleScores; playedAt: string }, by: Confirmer): Happening {
  const result = resultOf(battle, claim.scores, claim.playedAt, by === 'nobody');
  return { type: 'BattleConfirmed', data: { battleId: battle.battleId, result, by } };
}

export function confirmResult(battle: Battle, { organiser, forceIds }: Party): Decision {
  const { claim } = battle;
  const fault = checkStands(battle);
  if (fault) return fault;
  if (battle.result?.unconfirmed) {
    return refuse(
      'guest-conflict',
      'A result against guests needs no confirming. An organiser can uphold it by a ruling.',
    );
  }
  if (battle.result) return refuse('confirmed-conflict', 'This result is confirmed already.');
  if (!claim) return refuse('no-result-conflict', 'Nobody has reported a result to confirm.');
  if (openDispute(battle)) {
    return refuse('disputed-conflict', 'This result is disputed. It needs a ruling, or the dispute withdrawn.');
  }
  const opponent = forceIds.length > 0 && !sidesWith(battle, claim.forceId, forceIds);
  if (!opponent && !organiser) {
    return refuse('confirmation-forbidden', 'Your side reported this result, so your opponent confirms it.');
  }
  return [confirmed(battle, claim, opponent ? 'opponent' : 'organiser')];
}

/** The next time at which something happens to the battle by itself. */
export function nextDeadline(battle: Battle): string | undefined {
  return [confirmsAt(battle), liveUntil(battle)].sort()[0];
}

export function reachDeadline(battle: Battle, dueAt: string): Decision {
  if (battle.claim && confirmsAt(battle) === dueAt) return [confirmed(battle, battle.claim, 'deadline')];
  return liveUntil(battle) === dueAt ? ending(battle) : refuse('deadline-conflict', 'Events overtook this deadline.');
}
