import { Injectable } from '@nestjs/common';
import { isGuest } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { forceFacts, found, type Caller, type ForceFacts } from '@warledger/platform';
import type { MissionPack, Side } from '@warledger/rules/matched-play';
import type { Party } from '../card/inputs';
import { fromList, fromOrderOfBattle, type OnRecord } from './armies';
import { battleFacts, lossNews, revealedLists, rosterUnits, type BattleFacts } from './lookups';
import type { BattleLosses, LoggedCasualty, ReportedLosses } from './losses';

export type KnownBattle = BattleFacts & { readonly forces: readonly ForceFacts[] };

export function partyIn(caller: Caller, { forces }: KnownBattle): Party {
  const forceIds = forces.flatMap(({ memberId, forceId }) => (memberId === caller.memberId ? forceId : []));
  return { organiser: caller.is('organiser'), forceIds };
}

/** What a scorecard needs to know of its battle and its armies. */
@Injectable()
export class KnownBattles {
  constructor(private readonly ledger: Ledger) {}

  async get(league: string, battleId: string): Promise<KnownBattle> {
    const battle = found(await this.ledger.read(battleFacts).get(league, battleId), 'battle');
    const forceIds = battle.sides.flat().filter((id) => !isGuest(id));
    return { ...battle, forces: await this.ledger.read(forceFacts).getMany(league, forceIds) };
  }

  /** Now, or at a position of battle-resolution's log. */
  async losses(league: string, battleId: string, asOf?: number): Promise<BattleLosses> {
    const where = { battleId, ...(asOf !== undefined && { position: { $lte: asOf } }) };
    const logged = new Map<string, LoggedCasualty>();
    const withdrawn = new Set<string>();
    const reports = new Map<string, ReportedLosses>();
    for (const news of await this.ledger.read(lossNews).find(league, { where, sort: { position: 1, index: 1 } })) {
      if (news.logged) logged.set(news.logged.casualtyId, news.logged);
      if (news.withdrawn) {
        logged.delete(news.withdrawn);
        withdrawn.add(news.withdrawn);
      }
      if (news.ruled) reports.clear();
      for (const report of news.ruled ?? (news.filed ? [news.filed] : [])) reports.set(report.forceId, report);
    }
    // Undoing a correction brings back a casualty that it had struck.
    const gone = [...withdrawn].filter((id) => !logged.has(id));
    return { logged: [...logged.values()], withdrawn: gone, reports: [...reports.values()] };
  }

  /** Nothing for allies and guests, who state their armies. */
  async army(league: string, pack: MissionPack, battle: BattleFacts, side: Side): Promise<OnRecord | undefined> {
    const [forceId, ally] = battle.sides[side] ?? [];
    if (!forceId || ally) return undefined;
    const list = await this.ledger.read(revealedLists).get(league, forceId);
    if (list) return { source: 'list', units: fromList(pack, list) };
    const muster = battle.musters[forceId];
    const known = await this.ledger.read(rosterUnits).find(league, { where: { forceId }, sort: { unitId: 1 } });
    const units = known
      .filter(({ unitId, gone }) => muster?.includes(unitId) ?? !gone)
      .map(({ unit }) => fromOrderOfBattle(unit))
      .sort((a, b) => a.name.localeCompare(b.name));
    return units.length > 0 ? { source: muster ? 'muster' : 'order-of-battle', units } : undefined;
  }
}
