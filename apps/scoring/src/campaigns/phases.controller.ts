import { Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Asking, Caller, csvOf, Field, found, LeagueController } from '@warledger/platform';
import { Replays, ServesCsv, type CsvColumn } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { PhaseNumber } from '@warledger/rules/campaign';
import type { Campaign } from './campaign';
import { Campaigns } from './campaigns';
import { explain, FIGURES, type Figure } from './explain';
import { phaseViews, tableOf } from './table';
import { AlliedForces, CampaignLines, CampaignPageQuery, CampaignQuery, CampaignTable } from './views';
import { pageOf, Phases, type AlliedForce, type ContenderRow, type PhaseView } from './views';

class CampaignFigureQuery extends CampaignQuery {
  @Field(oneOf(FIGURES, 'The figure to explain.')) figure!: Figure;
  @Field(Type.Optional(PhaseNumber)) phase?: number;
}

const PHASE_COLUMNS: readonly CsvColumn<PhaseView>[] = [
  ['Phase', (row) => row.phase],
  ['Name', (row) => row.name],
  ['Status', (row) => row.status],
  ['Last day', (row) => row.endsOn],
  ['Game limit', (row) => row.games],
  ['Played', (row) => row.played],
  ['Ended', (row) => row.endedAt],
  ['Strategic points', (row) => row.strategicPoints],
  ['Supply rise', (row) => row.supplyRise],
  ['Winner', (row) => row.winner?.name],
];

const FORCE_COLUMNS: readonly CsvColumn<AlliedForce>[] = [
  ['Force', (row) => row.name],
  ['Alliance', (row) => row.alliance?.name],
];

function tableColumns({ hasAlliances, phases }: Campaign): CsvColumn<ContenderRow>[] {
  return [
    ['Rank', (row) => row.rank],
    [hasAlliances ? 'Alliance' : 'Force', (row) => row.name],
    ['Strategic points', (row) => row.strategicPoints],
    ['Sites', (row) => row.sites],
    ...phases.flatMap(({ name }, index): CsvColumn<ContenderRow>[] => [
      [`${name}: campaign points`, (row) => row.phases[index]?.campaignPoints],
      [`${name}: battles won`, (row) => row.phases[index]?.wins],
    ]),
  ];
}

@LeagueController('phases', 'Campaigns')
export class PhasesController {
  constructor(private readonly campaigns: Campaigns) {}

  @Get()
  @Replays('visitor', "Show a campaign's phases and who won them", Phases)
  async show(@Asking() caller: Caller, @Query() { season }: CampaignQuery): Promise<Phases> {
    const campaign = await this.campaigns.open(caller, season);
    const { seasonId, plan, outcome } = campaign;
    const leaders = outcome.phases.map(({ leaderId }) => leaderId);
    const nameOf = await this.campaigns.naming(caller, campaign, leaders);
    return {
      seasonId,
      isSetUp: plan.alliances.length + plan.phases.length + plan.map.sites.length > 0,
      timeZone: plan.timeZone,
      alliances: plan.alliances.flatMap(({ allianceId }) => nameOf(allianceId) ?? []),
      phases: phaseViews(campaign, nameOf),
      isOver: outcome.isOver,
      winners: outcome.winnerIds.flatMap((id) => nameOf(id) ?? []),
    };
  }

  @Get('phases.csv')
  @ServesCsv('visitor', "Export a campaign's phases")
  async exportPhases(@Asking() caller: Caller, @Query() query: CampaignQuery): Promise<StreamableFile> {
    const name = await this.campaigns.seasonName(caller, await this.campaigns.open(caller, query.season));
    return csvOf([name, 'phases'], PHASE_COLUMNS, (await this.show(caller, query)).phases);
  }

  @Get('table')
  @Replays('visitor', 'Rank the alliances or, in a campaign with none, the forces', CampaignTable)
  async table(@Asking() caller: Caller, @Query() query: CampaignPageQuery): Promise<CampaignTable> {
    const campaign = await this.campaigns.open(caller, query.season);
    const { page, next } = pageOf(tableOf(campaign), ({ id }) => id, query);
    return { rows: await this.named(caller, campaign, page), next };
  }

  @Get('table.csv')
  @ServesCsv('visitor', "Export a campaign's table")
  async exportTable(@Asking() caller: Caller, @Query() { season }: CampaignQuery): Promise<StreamableFile> {
    const campaign = await this.campaigns.open(caller, season);
    const rows = await this.named(caller, campaign, tableOf(campaign));
    return csvOf([await this.campaigns.seasonName(caller, campaign), 'campaign'], tableColumns(campaign), rows);
  }

  @Get('table/:contenderId')
  @Replays('visitor', "Explain a figure in a campaign's table", CampaignLines)
  async explain(
    @Asking() caller: Caller,
    @Param('contenderId') contenderId: string,
    @Query() query: CampaignFigureQuery,
  ): Promise<Static<typeof CampaignLines>> {
    const campaign = await this.campaigns.open(caller, query.season);
    if (!campaign.contenderIds.has(contenderId)) found(undefined, campaign.hasAlliances ? 'alliance' : 'force');
    const nameOf = await this.campaigns.naming(caller, campaign, campaign.hasAlliances ? campaign.book.forceIds : []);
    return { lines: explain(campaign, contenderId, query, nameOf) };
  }

  @Get('forces')
  @Replays('visitor', "List a season's forces with their alliances", AlliedForces)
  async forces(@Asking() caller: Caller, @Query() query: CampaignPageQuery): Promise<Static<typeof AlliedForces>> {
    const campaign = await this.campaigns.open(caller, query.season);
    const { page, next } = pageOf(campaign.book.forceIds, (id) => id, query);
    return { forces: await this.allied(caller, campaign, page), next };
  }

  @Get('forces.csv')
  @ServesCsv('visitor', "Export a season's forces with their alliances")
  async exportForces(@Asking() caller: Caller, @Query() { season }: CampaignQuery): Promise<StreamableFile> {
    const campaign = await this.campaigns.open(caller, season);
    const rows = await this.allied(caller, campaign, campaign.book.forceIds);
    return csvOf([await this.campaigns.seasonName(caller, campaign), 'alliances'], FORCE_COLUMNS, rows);
  }

  private async named(caller: Caller, campaign: Campaign, rows: Omit<ContenderRow, 'name'>[]): Promise<ContenderRow[]> {
    const ids = rows.map(({ id }) => id);
    const nameOf = await this.campaigns.naming(caller, campaign, ids);
    return rows.map((row) => ({ ...row, ...found(nameOf(row.id), 'force') }));
  }

  private async allied(caller: Caller, campaign: Campaign, forceIds: readonly string[]): Promise<AlliedForce[]> {
    const nameOf = await this.campaigns.naming(caller, campaign, forceIds);
    return forceIds.map((forceId) => ({
      forceId,
      name: found(nameOf(forceId), 'force').name,
      alliance: campaign.hasAlliances ? nameOf(campaign.contenderOf(forceId)) : undefined,
      assigned: campaign.isAssigned(forceId),
    }));
  }
}
