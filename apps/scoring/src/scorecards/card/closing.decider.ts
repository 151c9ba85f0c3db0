import { refuse } from '@warledger/rules';
import { scoreGame, SIDES, type MissionPack } from '@warledger/rules/matched-play';
import { doubtsIn, withLosses } from '../battles/losses';
import type { Inputs } from './inputs';
import type { Decision, Scorecard } from './state';

export function close(pack: MissionPack, card: Scorecard, input: Inputs['CloseScorecard']): Decision {
  const { losses, maxVp, totals, by } = input;
  const game = withLosses(card, losses);
  const { sides, result } = scoreGame(pack, game);
  if (!result) return refuse('battle-unfinished-conflict', 'End the battle before you close its scorecard.');
  const [doubt] = doubtsIn(pack, card, game, losses.withdrawn).values();
  if (doubt) return refuse('doubtful-fact', `Undo the entry that can no longer be true: ${doubt}`);
  const vps = sides.map(({ total }) => total);
  if (totals && totals.join() !== vps.join()) {
    return refuse('scores-moved-conflict', `The score is now ${vps.join(' to ')}. Look again before you close it.`);
  }
  if (Math.max(...vps) > maxVp) {
    return refuse('score-too-high', `This league counts at most ${maxVp} VP a side. An organiser can raise that.`);
  }
  // A concession wins whatever the points say.
  const byPoints = !('winner' in result) || sides[result.winner].total > Math.min(...vps);
  const scores = SIDES.flatMap((side) =>
    (card.sides[side] ?? []).map((forceId) => ({
      forceId,
      vp: sides[side].total,
      ...(!byPoints && result.winner === side && { won: true }),
    })),
  );
  const fromBattle = Object.entries(game.facts).flatMap(([key, fact]) => (key in card.game.facts ? [] : fact));
  const data = { battleId: card.battleId, forceId: by.forceIds[0], scores, fromBattle };
  return [{ type: 'ScorecardClosed', data: { ...data, ...(card.status === 'reopened' && { corrects: true }) } }];
}

export function reopen({ battleId, status }: Scorecard, { reasonDigest }: Inputs['ReopenScorecard']): Decision {
  if (status !== 'closed') return refuse('scorecard-open-conflict', 'This scorecard is not closed.');
  return [{ type: 'ScorecardReopened', data: { battleId, reasonDigest } }];
}

/** A player cannot start again to be rid of a roll, of revealed picks or of a game in play. */
export function discard(card: Scorecard, { by }: Inputs['DiscardScorecard']): Decision {
  const { battleId, game, rolls, closing } = card;
  if (closing) return refuse('scorecard-closed-conflict', 'A scorecard that gave a result can only be corrected.');
  if (!by.organiser && (rolls.length > 0 || game.turns > 0 || game.picks[0])) {
    return refuse('discard-forbidden', 'Once dice are rolled or play has begun, only an organiser can discard it.');
  }
  return [{ type: 'ScorecardDiscarded', data: { battleId } }];
}
