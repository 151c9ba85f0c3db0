import { Body, Get, Param, Put } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { order } from '@warledger/ledger';
import { Asking, Caller, CampaignPlans, Changes, Commands, Field, LeagueController } from '@warledger/platform';
import { Leagues, Replays, type Receipt, type SeasonFacts } from '@warledger/platform';
import { exact, listOf } from '@warledger/rules';
import { Alliance, CampaignMap, MAX_ALLIANCES, MAX_PHASES, Phase } from '@warledger/rules/campaign';
import { campaignDecider, type CampaignInput } from './campaign.decider';

const WantedAlliance = exact(
  { ...Alliance.properties, allianceId: Type.Optional(Alliance.properties.allianceId) },
  'An alliance. One without an id is new.',
);

class CampaignAlliances {
  @Field(listOf(WantedAlliance, 'Every alliance.', MAX_ALLIANCES)) alliances!: Static<typeof WantedAlliance>[];
}

class CampaignPhases {
  @Field(listOf(Phase, 'Every phase, in order.', MAX_PHASES)) phases!: Phase[];
}

class CampaignMapDrawing implements CampaignMap {
  @Field(CampaignMap.properties.sites) sites!: CampaignMap['sites'];
  @Field(CampaignMap.properties.links) links!: CampaignMap['links'];
  @Field(CampaignMap.properties.linkedOnly) linkedOnly?: boolean;
}

const Plan = Type.Object(
  { seasonId: Type.String(), alliances: Type.Array(Alliance), phases: Type.Array(Phase), map: CampaignMap },
  { title: 'CampaignPlan', description: "What organisers have set for a season's campaign." },
);

@LeagueController('campaigns/:seasonId', 'Campaigns')
export class CampaignsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly plans: CampaignPlans,
  ) {}

  @Get()
  @Replays('visitor', "Show a campaign's alliances, phases and map as they were set", Plan)
  async show(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<Static<typeof Plan>> {
    await this.leagues.season(caller.league, seasonId);
    const { alliances, phases, map } = await this.plans.get(caller.league, seasonId, caller.asOf);
    return { seasonId, alliances: [...alliances], phases: [...phases], map };
  }

  @Put('alliances')
  @Changes('organiser', 'Set the alliances. With none, every force fights for itself')
  setAlliances(
    @Asking() caller: Caller,
    @Param('seasonId') seasonId: string,
    @Body() body: CampaignAlliances,
  ): Promise<Receipt> {
    const alliances = body.alliances.map((each, index) => ({ allianceId: caller.newId('alliance', index), ...each }));
    return this.change(caller, seasonId, () => ({ type: 'SetAlliances', data: { seasonId, alliances } }));
  }

  @Put('phases')
  @Changes('organiser', 'Set the phases. The first begins at once')
  setPhases(
    @Asking() caller: Caller,
    @Param('seasonId') seasonId: string,
    @Body() { phases }: CampaignPhases,
  ): Promise<Receipt> {
    return this.change(caller, seasonId, ({ kind }) => ({
      type: 'SetPhases',
      data: { seasonId, phases, hasSupply: kind === 'crusade' },
    }));
  }

  @Put('map')
  @Changes('organiser', 'Lay out the map')
  drawMap(
    @Asking() caller: Caller,
    @Param('seasonId') seasonId: string,
    @Body() map: CampaignMapDrawing,
  ): Promise<Receipt> {
    return this.change(caller, seasonId, () => ({ type: 'DrawMap', data: { seasonId, map } }));
  }

  private change(caller: Caller, seasonId: string, inputFor: (season: SeasonFacts) => CampaignInput): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const input = inputFor(await this.leagues.openSeason(caller.league, seasonId));
      return order(campaignDecider, { id: seasonId, rules: undefined, input });
    });
  }
}
