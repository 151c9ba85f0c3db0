import type { EventData, EventNamed } from '@warledger/contracts';
import { canonicalJson, type Decider } from '@warledger/ledger';
import { refuse } from '@warledger/rules';
import { checkAlliances, checkMap, checkPhases, NO_CAMPAIGN, type CampaignPlan } from '@warledger/rules/campaign';

export type CampaignInput =
  | { type: 'SetAlliances'; data: EventData<'AlliancesSet'> }
  | { type: 'SetPhases'; data: EventData<'PhasesSet'> & { hasSupply: boolean } }
  | { type: 'DrawMap'; data: EventData<'MapDrawn'> };

type CampaignEvent = EventNamed<'AlliancesSet' | 'PhasesSet' | 'MapDrawn'>;

function evolve(plan: CampaignPlan, { data: { seasonId, ...part } }: CampaignEvent): CampaignPlan {
  return { ...plan, ...part };
}

function ifNew(plan: CampaignPlan, event: CampaignEvent): CampaignEvent[] {
  return canonicalJson(evolve(plan, event)) === canonicalJson(plan) ? [] : [event];
}

/** One stream for each season. */
export const campaignDecider: Decider<undefined, CampaignPlan, CampaignInput, CampaignEvent> = {
  kind: 'campaign',
  initial: NO_CAMPAIGN,
  evolve,
  decide(_rules, plan, { type, data }) {
    switch (type) {
      case 'SetAlliances':
        return checkAlliances(data.alliances) ?? ifNew(plan, { type: 'AlliancesSet', data });
      case 'SetPhases': {
        const { hasSupply, ...set } = data;
        if (!hasSupply && set.phases.some(({ supplyRise }) => supplyRise)) {
          return refuse('no-supply-limit', 'A matched-play season has no Supply Limit to raise.');
        }
        return checkPhases(set.phases) ?? ifNew(plan, { type: 'PhasesSet', data: set });
      }
      case 'DrawMap':
        return checkMap(data.map, plan.alliances) ?? ifNew(plan, { type: 'MapDrawn', data });
    }
  },
};
