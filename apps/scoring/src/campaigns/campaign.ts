import type { BattleScore } from '@warledger/contracts';
import type { CampaignFacts } from '@warledger/platform';
import { allianceFor, deadlineOf, playCampaign } from '@warledger/rules/campaign';
import type { CampaignBattle, CampaignOutcome, Phase, Site } from '@warledger/rules/campaign';
import type { CampaignBook } from './campaign-book';
import type { AllegianceRow, Source } from './projections';

export interface FoughtBattle extends CampaignBattle {
  readonly score: BattleScore;
  readonly source: Source;
}

const ONLY_PHASE: Phase = { name: 'The campaign', strategicPoints: 1 };

/** A season's campaign at one moment. Its contenders are the alliances or, where there are none, the forces. */
export class Campaign {
  readonly phases: readonly (Phase & { readonly endsAt?: string })[];
  readonly contenderIds: ReadonlySet<string>;
  /** Without first holders who are no longer contenders. */
  readonly sites: readonly Site[];
  readonly battles: readonly FoughtBattle[];
  readonly outcome: CampaignOutcome<FoughtBattle>;

  private readonly changes = new Map<string, AllegianceRow[]>();

  constructor(
    readonly seasonId: string,
    readonly plan: CampaignFacts,
    readonly book: CampaignBook,
    allegiances: readonly AllegianceRow[],
    readonly now: number,
  ) {
    for (const row of allegiances) this.changes.set(row.forceId, [...(this.changes.get(row.forceId) ?? []), row]);
    this.contenderIds = new Set(this.hasAlliances ? plan.alliances.map(({ allianceId }) => allianceId) : book.forceIds);
    this.phases = (plan.phases.length > 0 ? plan.phases : [ONLY_PHASE]).map((phase) => ({
      ...phase,
      endsAt: deadlineOf(phase, plan.timeZone),
    }));
    this.sites = plan.map.sites.map((site) => ({ ...site, startsWith: this.ifContender(site.startsWith) }));
    this.battles = this.inOrderOfPlay();
    this.outcome = this.play(this.battles);
  }

  get hasAlliances(): boolean {
    return this.plan.alliances.length > 0;
  }

  /** Whom a force fights for today. */
  contenderOf(forceId: string): string | undefined {
    return this.ifContender(this.hasAlliances ? this.changes.get(forceId)?.at(-1)?.allianceId : forceId);
  }

  isAssigned(forceId: string): boolean {
    return this.changes.get(forceId)?.at(-1)?.assigned === true && this.contenderOf(forceId) !== undefined;
  }

  /** Who held each site when a battle was played, or holds it now if the battle has no result yet. */
  holdersBefore(battleId: string): Map<string, string | undefined> {
    const index = this.battles.findIndex((battle) => battle.battleId === battleId);
    const { holdings } = index < 0 ? this.outcome : this.play(this.battles.slice(0, index));
    return new Map([...holdings].map(([siteId, { holderId }]) => [siteId, holderId]));
  }

  private play(battles: readonly FoughtBattle[]): CampaignOutcome<FoughtBattle> {
    const { phases, sites, now, plan } = this;
    return playCampaign({ phases, sites, battles, now, closedAt: plan.closedAt });
  }

  private ifContender(id: string | undefined): string | undefined {
    return id !== undefined && this.contenderIds.has(id) ? id : undefined;
  }

  private inOrderOfPlay(): FoughtBattle[] {
    const battles = [...this.book.battles].flatMap(([battleId, { scored, recordedAt = '', siteId, movedTo }]) => {
      if (!scored) return [];
      const when = { playedAt: scored.playedAt, recordedAt };
      const sides = scored.score.sides.map(({ forceId, outcome, campaignPoints }) => {
        const id = this.hasAlliances ? allianceFor(this.changes.get(forceId) ?? [], when) : forceId;
        return { forceId, outcome, campaignPoints, contenderId: this.ifContender(id) };
      });
      return [{ battleId, ...scored, sides, siteId, movedTo }];
    });
    return battles.sort((a, b) => a.playedAt - b.playedAt || a.score.confirmation - b.score.confirmation);
  }
}
