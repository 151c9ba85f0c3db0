import { Injectable } from '@nestjs/common';
import type { DomainEvent } from '@warledger/contracts';
import { Ledger, put, type Projection } from '@warledger/ledger';
import { forceFacts, pacingOf, type ForceFacts } from '@warledger/platform';
import { placesLeft } from '@warledger/rules/pacing';
import { playedAtOf, type Battle } from '../battle/state';
import { battleList } from '../browsing/battle-list';
import { momentKey } from '../cards/cards.projections';

export const OVER_THE_CAP =
  'Its player has no rewarded game left. The battle will count, but brings no XP, RP or scars.';

export const unrewardedGames: Projection<{ readonly key: string }, DomainEvent> = {
  name: 'unrewarded-games',
  version: 1,
  project({ type, data }) {
    if (type !== 'GameWentUnrewarded') return [];
    const key = momentKey(data.battleId, data.forceId);
    return [put(key, { key })];
  },
};

/** Foretells, for a dry run, what crusade-progression will decide once the report is filed. */
@Injectable()
export class CapForecast {
  constructor(private readonly ledger: Ledger) {}

  /** `ahead` are the forces filed before it in the same report. Any that its player commands takes a place first. */
  async goesUnrewarded(
    league: string,
    battle: Battle,
    { forceId, seasonId, memberId }: ForceFacts,
    ahead: readonly string[],
  ): Promise<boolean> {
    const pacing = await pacingOf(this.ledger, league, seasonId);
    if (!pacing?.gamesPerPeriod) return false;
    const forces = await this.ledger.read(forceFacts).find(league, { where: { memberId, seasonId } });
    const own = forces.map((force) => force.forceId);
    const where = { forceIds: { $in: own }, status: { $ne: 'voided' } };
    const games = (await this.ledger.read(battleList).find(league, { where })).flatMap(({ battle: each }) =>
      each.sides
        .filter((side) => own.includes(side.forceId) && (side.filed ?? each.result))
        .map((side) => ({ key: momentKey(each.battleId, side.forceId), playedAt: playedAtOf(each) ?? '' })),
    );
    const keys = games.map(({ key }) => key);
    const unrewarded = new Set((await this.ledger.read(unrewardedGames).getMany(league, keys)).map(({ key }) => key));
    const asked = momentKey(battle.battleId, forceId);
    if (keys.includes(asked)) return unrewarded.has(asked);
    const rewarded = games.filter(({ key }) => !unrewarded.has(key)).map(({ playedAt }) => playedAt);
    const cap = { ...pacing, gamesPerPeriod: pacing.gamesPerPeriod };
    const taking = ahead.filter((other) => own.includes(other) && !keys.includes(momentKey(battle.battleId, other)));
    return placesLeft(cap, rewarded, playedAtOf(battle) ?? new Date().toISOString()) <= taking.length;
  }
}
