import type { DomainEvent, EventData } from '@warledger/contracts';
import { deposit, sha256, type Commit, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { isRefused } from '@warledger/rules';
import { battleDecider, toBattle } from '../battle/battle.decider';
import type { Intent } from '../battle/battles';
import type { Policy } from '../battle/inputs';
import { openDispute, scoresOf, type Battle } from '../battle/state';
import { sameScores } from '../reports/results';

/** Closing gives the scores as a player would. An organiser's scores that overrule others are a ruling. */
function intentOf(battle: Battle, closed: EventData<'ScorecardClosed'>, commit: Commit, policy: Policy): Intent {
  const { forceId, scores, corrects } = closed;
  const idOf = (kind: string): string => `${kind}_${sha256(`${commit.hash}/${kind}`).slice(0, 20)}`;
  const by = { organiser: corrects === true || !forceId, forceIds: forceId ? [forceId] : [] };
  const known = scoresOf(battle);
  const settled = known && battle.result && sameScores(known, scores) && !openDispute(battle);
  if (!by.organiser || !known || settled) {
    return { type: 'GiveScores', data: { forceId, scores, disputeId: idOf('dispute'), by, policy } };
  }
  const reason = deposit('reason', `An organiser ${corrects ? 'corrected' : 'closed'} the scorecard.`);
  const ruling = { rulingId: idOf('ruling'), reasonDigest: reason.digest, scores, filings: [], letStand: [] };
  return { type: 'MakeRuling', data: { ...ruling, verdict: 'amended', by, policy }, deposits: [reason] };
}

export const proposedResults: Reaction<DomainEvent> = {
  to: ['ScorecardClosed'],
  async orders(commit, ledger) {
    const { league, events, at, actor } = commit;
    const closed = events.find((event) => event.type === 'ScorecardClosed')?.data;
    if (!closed) return [];
    const leagues = new Leagues(ledger);
    const [{ confirmationHours, holdRewards, countGuestBattles }, { rulebooks }, { state, position }, history] =
      await Promise.all([
        leagues.get(league),
        leagues.rules(league),
        ledger.stateOf(battleDecider, league, closed.battleId),
        ledger.historyOf(battleDecider, league, closed.battleId),
      ]);
    const { deposits, ...input } = intentOf(state, closed, commit, {
      confirmationHours,
      holdRewards,
      countGuestBattles,
    });
    // A scorecard only proposes. A battle that has since been voided or disputed stays as it is.
    const trial = battleDecider.decide(rulebooks, state, input, { at, actor, position, history });
    return isRefused(trial) ? [] : [toBattle(rulebooks, closed.battleId, input, deposits)];
  },
};
