import { Body, Get, Param, Put, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { time } from '@warledger/contracts';
import { Ledger, order, Refusal } from '@warledger/ledger';
import { accepted, Asking, Caller, Changes, Commands, csvOf, Field, forceFacts, found } from '@warledger/platform';
import { LeagueController, Leagues, Replays, ServesCsv, type CsvColumn, type Receipt } from '@warledger/platform';
import { flag } from '@warledger/rules';
import { CampaignMap, checkReach, Site, SiteId } from '@warledger/rules/campaign';
import { Campaigns } from '../campaigns/campaigns';
import { placingDecider } from '../campaigns/placing.decider';
import { CampaignQuery, Contender } from '../campaigns/views';

const Territory = Type.Object(
  {
    ...Site.properties,
    holder: Type.Optional(Contender),
    takenIn: Type.Optional(Type.String({ description: 'The battle in which its holder took it.' })),
    takenAt: Type.Optional(time('When that battle was played.')),
  },
  { title: 'Territory' },
);

const Territories = Type.Object(
  { seasonId: Type.String(), ...CampaignMap.properties, sites: Type.Array(Territory) },
  { title: 'Territories' },
);

class SiteContest {
  @Field(Type.Optional(SiteId)) siteId?: string;
  @Field(flag('For an organiser: allow a site that no attacker is linked to.')) ignoreLinks?: boolean;
}

const COLUMNS: readonly CsvColumn<Static<typeof Territory>>[] = [
  ['Site', (site) => site.name],
  ['Holder', (site) => site.holder?.name],
  ['Taken', (site) => site.takenAt],
  ['Campaign points a phase', (site) => site.campaignPoints],
  ['Perk', (site) => site.perk],
];

@LeagueController('territories', 'Campaigns')
export class TerritoriesController {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly campaigns: Campaigns,
  ) {}

  @Get()
  @Replays('visitor', 'Show the map, and who holds each site', Territories)
  async show(@Asking() caller: Caller, @Query() { season }: CampaignQuery): Promise<Static<typeof Territories>> {
    const campaign = await this.campaigns.open(caller, season);
    const { seasonId, plan, outcome } = campaign;
    const holders = [...outcome.holdings.values()].map(({ holderId }) => holderId);
    const nameOf = await this.campaigns.naming(caller, campaign, holders);
    const sites = campaign.sites.map((site) => {
      const { holderId, takenIn } = outcome.holdings.get(site.siteId) ?? {};
      return { ...site, holder: nameOf(holderId), takenIn: takenIn?.battleId, takenAt: takenIn?.score.playedAt };
    });
    return { seasonId, ...plan.map, sites };
  }

  @Get('sites.csv')
  @ServesCsv('visitor', 'Export who holds each site')
  async export(@Asking() caller: Caller, @Query() query: CampaignQuery): Promise<StreamableFile> {
    const { seasonId, sites } = await this.show(caller, query);
    return csvOf([(await this.leagues.season(caller.league, seasonId)).name, 'territories'], COLUMNS, sites);
  }

  @Put('battles/:battleId')
  @Changes('player', 'Say which site a battle is for, before or after its result. With none, it is for no site')
  contest(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() { siteId, ignoreLinks }: SiteContest,
  ): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId, forceIds } = await this.campaigns.lineUp(caller, battleId);
      await this.leagues.openSeason(caller.league, seasonId);
      const byOrganiser = caller.is('organiser');
      const forces = await this.ledger.read(forceFacts).getMany(caller.league, forceIds);
      if (!byOrganiser && !forces.some(({ memberId }) => memberId === caller.memberId)) {
        throw new Refusal('battle-forbidden', "Only a battle's players and the organisers say which site it is for.");
      }
      if (!byOrganiser && ignoreLinks) throw new Refusal('links-forbidden', 'Only an organiser can ignore the links.');

      const campaign = await this.campaigns.open(caller, seasonId);
      const fought = campaign.battles.find((battle) => battle.battleId === battleId);
      const site = campaign.sites.find((each) => each.siteId === siteId);
      if (siteId !== undefined) found(site, 'site');
      if (site && !ignoreLinks && siteId !== campaign.book.battles.get(battleId)?.siteId) {
        const sides = fought?.sides.map((side) => side.contenderId) ?? forceIds.map((id) => campaign.contenderOf(id));
        const contenders = sides.filter((id) => id !== undefined);
        accepted(checkReach(campaign.plan.map, site, campaign.holdersBefore(battleId), contenders) ?? site);
      }
      const data = { seasonId, battleId, siteId, siteName: site?.name, mayChange: byOrganiser || !fought };
      return order(placingDecider, { id: battleId, rules: undefined, input: { type: 'ContestSite', data } });
    });
  }
}
