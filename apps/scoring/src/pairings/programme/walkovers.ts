import type { BattleScore, CompetitionTerms, EventNamed } from '@warledger/contracts';
import type { Occasion } from '@warledger/ledger';
import type { LeagueRules } from '@warledger/platform';
import { findEntry, twentyNil } from '@warledger/rules';
import type { Fixture, Placed } from './state';

/** What a walkover gives its winner, under the rules of the day. */
export type Worth = Pick<BattleScore, 'rules' | 'size' | 'elo'> &
  Readonly<Record<'vp' | 'campaignPoints' | 'twentyNil', number>>;

export type WalkoverTerms = Pick<CompetitionTerms, 'size' | 'walkoverVp'>;

type Walkover = EventNamed<'WalkoverScored'>;

export function worthOf({ pack, version }: LeagueRules, { size, walkoverVp: vp }: WalkoverTerms): Worth {
  const entry = findEntry(pack.battleSizes, size);
  return {
    rules: version,
    size: entry?.name ?? size,
    elo: pack.scoring.elo,
    vp,
    campaignPoints: entry?.campaignPoints.win ?? 0,
    twentyNil: twentyNil(pack, vp, 0),
  };
}

/** A force that forfeits gets nothing, not even the points for a game that was played and lost. */
export function walkover(
  seasonId: string,
  { fixtureId, forceIds, walkover: was }: Pick<Fixture, 'fixtureId' | 'forceIds' | 'walkover'>,
  losers: readonly string[],
  { vp, campaignPoints, twentyNil: points, ...terms }: Worth,
  { at, position }: Pick<Occasion, 'at' | 'position'>,
): Walkover {
  const vpAgainst = losers.length === 1 ? vp : 0;
  const sides = forceIds.map((forceId) =>
    losers.includes(forceId)
      ? { forceId, outcome: 'loss' as const, vp: 0, vpAgainst, campaignPoints: 0, twentyNil: 0 }
      : { forceId, outcome: 'win' as const, vp, vpAgainst: 0, campaignPoints, twentyNil: points },
  );
  const kind = forceIds.length === 1 ? 'bye' : 'forfeit';
  const score = { ...terms, playedAt: at, confirmation: position, halfValue: false, walkover: kind, sides } as const;
  return { type: 'WalkoverScored', data: { fixtureId, seasonId, ...(was && { was }), score } };
}

export function walkoverUndone({
  competition: { seasonId },
  fixture: { fixtureId, walkover: was },
}: Placed): Walkover[] {
  return was ? [{ type: 'WalkoverScored', data: { fixtureId, seasonId, was } }] : [];
}
