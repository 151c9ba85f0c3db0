import { Injectable } from '@nestjs/common';
import type { DomainEvent } from '@warledger/contracts';
import { Ledger, put, type Actor, type Projection } from '@warledger/ledger';
import { NO_CAMPAIGN, type CampaignPlan } from '@warledger/rules/campaign';
import { THE_LEAGUE } from './lookups';

interface Parts extends CampaignPlan {
  readonly timeZone: string;
  readonly closed: boolean;
}

export interface CampaignEdit<Part extends keyof Parts = keyof Parts> {
  readonly part: Part;
  /** A season, or the whole league. */
  readonly scope: string;
  readonly value: Parts[Part];
  /** In the league service's log. */
  readonly position: number;
  readonly eventId: string;
  readonly actor: Actor;
  readonly at: string;
}

/** Every version of what organisers have set for a campaign, so that it can be read at any moment. The latest is also under its own key. */
export const campaignEdits: Projection<CampaignEdit, DomainEvent> = {
  name: 'campaign-edits',
  version: 2,
  indexes: [{ part: 1, scope: 1, position: -1 }],
  project({ id: eventId, type, data, commit: { position, actor, at } }) {
    const edit = <Part extends keyof Parts>(
      part: Part,
      scope: string,
      value: Parts[Part],
    ): ReturnType<typeof campaignEdits.project> =>
      [eventId, `${part}/${scope}`].map((key) => put(key, { part, scope, value, position, eventId, actor, at }));
    switch (type) {
      case 'LeagueCreated':
      case 'LeagueSettingsChanged':
        return edit('timeZone', THE_LEAGUE, data.settings.timeZone);
      case 'SeasonClosed':
      case 'SeasonReopened':
        return edit('closed', data.seasonId, type === 'SeasonClosed');
      case 'AlliancesSet':
        return edit('alliances', data.seasonId, data.alliances);
      case 'PhasesSet':
        return edit('phases', data.seasonId, data.phases);
      case 'MapDrawn':
        return edit('map', data.seasonId, data.map);
      default:
        return [];
    }
  },
};

export interface CampaignFacts extends CampaignPlan {
  readonly timeZone: string;
  readonly closedAt?: string;
  /** The events that it was read from. */
  readonly edits: { readonly [Part in keyof Parts]?: CampaignEdit<Part> };
}

/** For a service that folds `campaignEdits`. */
@Injectable()
export class CampaignPlans {
  constructor(private readonly ledger: Ledger) {}

  /** Now, or at a position of the league service's log. */
  async get(league: string, seasonId: string, asOf?: number): Promise<CampaignFacts> {
    const [alliances, phases, map, closed, timeZone] = await Promise.all([
      this.latest(league, 'alliances', seasonId, asOf),
      this.latest(league, 'phases', seasonId, asOf),
      this.latest(league, 'map', seasonId, asOf),
      this.latest(league, 'closed', seasonId, asOf),
      this.latest(league, 'timeZone', THE_LEAGUE, asOf),
    ]);
    return {
      alliances: alliances?.value ?? NO_CAMPAIGN.alliances,
      phases: phases?.value ?? NO_CAMPAIGN.phases,
      map: map?.value ?? NO_CAMPAIGN.map,
      timeZone: timeZone?.value ?? 'UTC',
      closedAt: closed?.value ? closed.at : undefined,
      edits: { alliances, phases, map, closed, timeZone },
    };
  }

  async hasHadPhases(league: string, seasonId: string): Promise<boolean> {
    return (await this.latest(league, 'phases', seasonId, undefined)) !== undefined;
  }

  async seasonsWithPhases(league: string): Promise<string[]> {
    const edits = await this.ledger.read(campaignEdits).find(league, { where: { part: 'phases' } });
    return [...new Set(edits.map(({ scope }) => scope))];
  }

  private async latest<Part extends keyof Parts>(
    league: string,
    part: Part,
    scope: string,
    asOf: number | undefined,
  ): Promise<CampaignEdit<Part> | undefined> {
    const edits = this.ledger.read(campaignEdits);
    if (asOf === undefined) return (await edits.get(league, `${part}/${scope}`)) as CampaignEdit<Part> | undefined;
    const where = { part, scope, position: { $lte: asOf } };
    const [edit] = await edits.find(league, { where, sort: { position: -1 }, limit: 1 });
    return edit as CampaignEdit<Part> | undefined;
  }
}
