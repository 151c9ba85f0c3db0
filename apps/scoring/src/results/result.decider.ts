import type { BattleResult, BattleScore, EventNamed } from '@warledger/contracts';
import { canonicalJson, type Decider } from '@warledger/ledger';
import { findEntry, isHalfValue, scoreSides, type Rulebooks } from '@warledger/rules';

/** How a battle now stands. Without a result it counts for nothing. */
export interface ScoreBattle {
  readonly type: 'ScoreBattle';
  readonly data: { readonly battleId: string; readonly rulingId?: string; readonly result?: BattleResult };
}

export type ResultEvent = EventNamed<'BattleScored' | 'BattleRescored'>;

export interface Result {
  readonly seasonId?: string;
  /** Outlasts a void, so that a battle brought back has its old place in the order of play. */
  readonly confirmation?: number;
  readonly score?: BattleScore;
}

function scoreOf(rulebooks: Rulebooks, result: BattleResult, confirmation: number): BattleScore {
  const { playedAt, rules, size } = result;
  const pack = rulebooks(rules);
  return {
    playedAt,
    confirmation,
    rules,
    size: findEntry(pack.battleSizes, size)?.name ?? size,
    halfValue: isHalfValue(pack, result),
    elo: pack.scoring.elo,
    sides: scoreSides(pack, result),
  };
}

/** One stream for each battle, so that neither a decision nor a commit grows with the season. */
export const resultDecider: Decider<Rulebooks, Result, ScoreBattle, ResultEvent> = {
  kind: 'result',
  initial: {},
  evolve: ({ confirmation }, { data: { seasonId, score } }) => ({
    seasonId,
    confirmation: score?.confirmation ?? confirmation,
    score,
  }),
  decide(rulebooks, state, { data: { battleId, rulingId, result } }, { position }) {
    const seasonId = result?.seasonId ?? state.seasonId;
    const score = result && !result.unranked ? scoreOf(rulebooks, result, state.confirmation ?? position) : undefined;
    const was = state.score;
    if (seasonId === undefined || canonicalJson({ score }) === canonicalJson({ score: was })) return [];
    if (rulingId === undefined) return score ? [{ type: 'BattleScored', data: { battleId, seasonId, score } }] : [];
    return [
      { type: 'BattleRescored', data: { battleId, seasonId, rulingId, ...(was && { was }), ...(score && { score }) } },
    ];
  },
};
