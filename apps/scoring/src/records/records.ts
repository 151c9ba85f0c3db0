import { Injectable } from '@nestjs/common';
import { factionKeyword } from '@warledger/army-lists';
import type { FactionRecord, ForceSeason, PlayerRecord } from '@warledger/contracts';
import { Leagues, type Caller } from '@warledger/platform';
import { formOf, jointForm, nameKey } from '@warledger/rules';
import { Tables } from '../standings/tables';

function groupsOf(
  forces: readonly ForceSeason[],
  keyOf: (force: ForceSeason) => string,
): [ForceSeason, ...ForceSeason[]][] {
  const groups = new Map<string, [ForceSeason, ...ForceSeason[]]>();
  for (const force of forces) {
    const key = keyOf(force);
    const group = groups.get(key);
    if (group) group.push(force);
    else groups.set(key, [force]);
  }
  return [...groups.values()];
}

/** The best win rate first. Spellings of one faction count together, under the first. */
export function factionRecords(forces: readonly ForceSeason[]): FactionRecord[] {
  return groupsOf(forces, ({ faction }) => nameKey(factionKeyword(faction)))
    .map((own) => ({ faction: own[0].faction, forces: own.length, ...jointForm(own) }))
    .sort((a, b) => b.winRate - a.winRate || b.played - a.played || a.faction.localeCompare(b.faction));
}

export function playerRecord(memberId: string, own: readonly ForceSeason[]): PlayerRecord {
  const ranks = own.filter(({ played }) => played > 0).map(({ rank }) => rank);
  const seasons = new Set(own.map(({ seasonId }) => seasonId)).size;
  return { memberId, seasons, ...(ranks.length > 0 && { bestRank: Math.min(...ranks) }), ...jointForm(own) };
}

/** The most wins first. */
export function playerRecords(forces: readonly ForceSeason[]): PlayerRecord[] {
  return groupsOf(forces, ({ memberId }) => memberId)
    .map((own) => playerRecord(own[0].memberId, own))
    .sort((a, b) => b.wins - a.wins || b.winRate - a.winRate || b.vp - a.vp || a.memberId.localeCompare(b.memberId));
}

/** Records are read off the seasons' tables, so they follow every correction and replay with them. */
@Injectable()
export class Records {
  constructor(
    private readonly leagues: Leagues,
    private readonly tables: Tables,
  ) {}

  /** How each force fared, in one season or else in all, the latest season first. */
  async forces(caller: Caller, season?: string): Promise<ForceSeason[]> {
    const wanted = season ? [season] : (await this.leagues.get(caller.league)).seasons.map(({ seasonId }) => seasonId);
    const seasons: ForceSeason[][] = [];
    for (const seasonId of wanted) {
      const { table } = (await this.tables.open(caller, seasonId)).book;
      const rows = table.rows().map(({ forceId, rank, elo }, _index, all) => ({
        seasonId,
        forceId,
        rank,
        of: all.length,
        elo,
        ...formOf(table.gamesOf(forceId)),
      }));
      seasons.push((await this.tables.labelled(caller, rows)).map(({ attendance, ...force }) => force));
    }
    return seasons.flat();
  }
}
