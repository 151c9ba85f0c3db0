import { Body, Get, Param, Put, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, csvOf, Field, found, LeagueController } from '@warledger/platform';
import { Leagues, Replays, ServesCsv, type CsvColumn, type Receipt } from '@warledger/platform';
import { PhaseNumber, SiteId, type Placing } from '@warledger/rules/campaign';
import type { Campaign, FoughtBattle } from './campaign';
import { Campaigns } from './campaigns';
import { placingDecider } from './placing.decider';
import { CampaignPageQuery, CampaignQuery, pageOf, PlacedBattle, PlacedBattles } from './views';

class CampaignBattlesQuery extends CampaignPageQuery {
  @Field(Type.Optional(SiteId)) site?: string;
}

class BattleMove {
  @Field(Type.Optional(PhaseNumber)) phase?: number;
}

const COLUMNS: readonly CsvColumn<PlacedBattle & { side: PlacedBattle['sides'][number] }>[] = [
  ['Battle', (row) => row.battleId],
  ['Played', (row) => row.playedAt],
  ['Played in phase', (row) => row.playedIn],
  ['Counts in phase', (row) => row.phase],
  ['Site', (row) => row.siteName],
  ['Force', (row) => row.side.name],
  ['Alliance', (row) => row.side.alliance?.name],
  ['Outcome', (row) => row.side.outcome],
  ['Campaign points', (row) => row.side.campaignPoints],
];

function siteOf({ sites }: Campaign, siteId: string | undefined): Pick<PlacedBattle, 'siteId' | 'siteName'> {
  const site = siteId === undefined ? undefined : sites.find((each) => each.siteId === siteId);
  return { siteId: site?.siteId, siteName: site?.name };
}

@LeagueController('phases', 'Campaigns')
export class CampaignBattlesController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly campaigns: Campaigns,
  ) {}

  @Get('battles')
  @Replays('visitor', "List a campaign's battles with their phases and sites, the last played first", PlacedBattles)
  async list(@Asking() caller: Caller, @Query() query: CampaignBattlesQuery): Promise<Static<typeof PlacedBattles>> {
    const campaign = await this.campaigns.open(caller, query.season);
    const wanted = campaign.outcome.placings.filter(({ battle }) => !query.site || battle.siteId === query.site);
    const { page, next } = pageOf(wanted.reverse(), ({ battle }) => battle.battleId, query);
    return { battles: await this.described(caller, campaign, page), next };
  }

  @Get('battles.csv')
  @ServesCsv('visitor', "Export a campaign's battles, a row for each force in each")
  async export(@Asking() caller: Caller, @Query() { season }: CampaignQuery): Promise<StreamableFile> {
    const campaign = await this.campaigns.open(caller, season);
    const battles = await this.described(caller, campaign, campaign.outcome.placings);
    const rows = battles.flatMap((battle) => battle.sides.map((side) => ({ ...battle, side })));
    return csvOf([await this.campaigns.seasonName(caller, campaign), 'campaign-battles'], COLUMNS, rows);
  }

  @Get('battles/:battleId')
  @Replays('visitor', "Show a battle's phase and site", PlacedBattle)
  async show(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<PlacedBattle> {
    const campaign = await this.campaigns.open(caller, (await this.campaigns.lineUp(caller, battleId)).seasonId);
    const placings = campaign.outcome.placings.filter(({ battle }) => battle.battleId === battleId);
    const [placed] = await this.described(caller, campaign, placings);
    const { siteId, movedTo } = campaign.book.battles.get(battleId) ?? {};
    return placed ?? { battleId, movedTo, ...siteOf(campaign, siteId), sides: [] };
  }

  @Put('battles/:battleId')
  @Changes('organiser', "Move a battle's points to another phase or, with none, back to the one it was played in")
  move(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() { phase }: BattleMove): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId } = await this.campaigns.lineUp(caller, battleId);
      await this.leagues.openSeason(caller.league, seasonId);
      if (phase !== undefined) found((await this.campaigns.open(caller, seasonId)).phases[phase - 1], 'phase');
      const input = { type: 'MoveBattle', data: { seasonId, battleId, phase } } as const;
      return order(placingDecider, { id: battleId, rules: undefined, input });
    });
  }

  private async described(
    caller: Caller,
    campaign: Campaign,
    placings: readonly Placing<FoughtBattle>[],
  ): Promise<PlacedBattle[]> {
    const ids = placings.flatMap(({ battle, control }) => [control?.before, ...battle.sides.map((s) => s.forceId)]);
    const nameOf = await this.campaigns.naming(caller, campaign, ids);
    return placings.map(({ battle: { battleId, score, sides, siteId, movedTo }, playedIn, phase, control }) => ({
      battleId,
      playedAt: score.playedAt,
      playedIn,
      phase,
      movedTo,
      ...siteOf(campaign, siteId),
      heldBefore: nameOf(control?.before),
      heldAfter: nameOf(control?.after),
      sides: sides.map(({ contenderId, ...side }) => ({
        ...side,
        name: nameOf(side.forceId)?.name ?? 'A guest',
        alliance: campaign.hasAlliances ? nameOf(contenderId) : undefined,
      })),
    }));
  }
}
