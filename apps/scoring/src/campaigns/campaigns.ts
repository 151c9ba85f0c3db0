import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { CampaignPlans, found, Leagues, type Caller } from '@warledger/platform';
import { LRUCache } from 'lru-cache';
import { ForceLabels } from '../standings/force-labels';
import { seasonOpenings } from '../standings/projections';
import { Campaign } from './campaign';
import { openBook } from './campaign-book';
import { allegiances, battleLineUps, type LineUp } from './projections';
import type { Contender } from './views';

const CACHED_BATTLES = 60_000;

export type Naming = (id: string | undefined) => Contender | undefined;

/** Finds the campaign that a caller asks about, at the moment that they ask for. */
@Injectable()
export class Campaigns {
  private readonly cache = new LRUCache<string, { moment: string; campaign: Campaign }>({
    maxSize: CACHED_BATTLES,
    sizeCalculation: ({ campaign }) => campaign.battles.length + 200,
  });

  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly plans: CampaignPlans,
    private readonly labels: ForceLabels,
  ) {}

  /** Of the season named, or else of the one that was current. */
  async open(caller: Caller, season: string | undefined): Promise<Campaign> {
    const { league, principal } = caller;
    const { asOf } = principal;
    const seasonId = await this.seasonFor(caller, season);
    const [end, { sequence }] = await Promise.all([this.ledger.log.end(league), this.ledger.inbox.progress(league)]);
    const position = Math.min(caller.asOf ?? end, end);
    const key = `${league}/${seasonId}/${asOf ? 'earlier' : 'now'}`;
    const moment = JSON.stringify([position, sequence, asOf]);
    const cached = this.cache.get(key);
    if (cached?.moment === moment && (asOf || !hasPassedDeadline(cached.campaign))) return cached.campaign;

    const where = { seasonId, ...(asOf && { position: { $lte: asOf.roster ?? 0 } }) };
    const [plan, book, changes] = await Promise.all([
      this.plans.get(league, seasonId, asOf && (asOf.league ?? 0)),
      openBook(this.ledger, league, seasonId, position),
      this.ledger.read(allegiances).find(league, { where, sort: { position: 1 } }),
    ]);
    // A deadline leaves an event as it passes, so the last event tells the time well enough.
    const times = [book.at, ...Object.values<{ at: string } | undefined>(plan.edits).map((edit) => edit?.at)];
    const now = asOf ? Math.max(0, ...times.map((at) => (at ? Date.parse(at) : 0))) : Date.now();
    const campaign = new Campaign(seasonId, plan, book, changes, now);
    this.cache.set(key, { moment, campaign });
    return campaign;
  }

  async lineUp({ league }: Caller, battleId: string): Promise<LineUp> {
    return found(await this.ledger.read(battleLineUps).get(league, battleId), 'battle');
  }

  /** Names every alliance, and those of the ids that are forces of the season. A guest has no name here. */
  async naming(caller: Caller, { plan, book }: Campaign, ids: readonly (string | undefined)[]): Promise<Naming> {
    const wanted = new Set(ids);
    const forces = book.forceIds.filter((forceId) => wanted.has(forceId)).map((forceId) => ({ forceId }));
    const { asOf } = caller.principal;
    const labelled = await this.labels.addTo(caller.league, forces, asOf && (asOf.roster ?? 0));
    const names = new Map<string | undefined, Contender>([
      ...plan.alliances.map(({ allianceId: id, name, colour }) => [id, { id, name, colour }] as const),
      ...labelled.map(({ forceId: id, name }) => [id, { id, name }] as const),
    ]);
    return (id) => names.get(id);
  }

  async seasonName({ league }: Caller, { seasonId }: Campaign): Promise<string> {
    return (await this.leagues.season(league, seasonId)).name;
  }

  private async seasonFor({ league, principal: { asOf } }: Caller, named: string | undefined): Promise<string> {
    if (named !== undefined || !asOf) return (await this.leagues.season(league, named)).seasonId;
    const where = { position: { $lte: asOf.league ?? 0 } };
    const [latest] = await this.ledger.read(seasonOpenings).find(league, { where, sort: { position: -1 }, limit: 1 });
    return found(latest, 'season').seasonId;
  }
}

function hasPassedDeadline({ phases, now }: Campaign): boolean {
  return phases.some(({ endsAt }) => endsAt && Date.parse(endsAt) > now && Date.parse(endsAt) <= Date.now());
}
