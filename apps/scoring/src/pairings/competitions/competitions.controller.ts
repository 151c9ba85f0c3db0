import { Body, Delete, Param, Patch, Post } from '@nestjs/common';
import { SeedingPreview } from '@warledger/contracts';
import { Refusal } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Creates, found, LeagueController } from '@warledger/platform';
import { Leagues, Problem, Reads, type Receipt } from '@warledger/platform';
import { findEntry } from '@warledger/rules';
import { Labels } from '../programme/labels';
import { inProgramme, type ProgrammeInput } from '../programme/programme.decider';
import { Programmes } from '../programme/programmes';
import { USUAL_TERMS, type Competition } from '../programme/state';
import { CompetitionChanges, LateEntrant, NewCompetition } from './requests';
import { Seeding } from './seeding';

const USUAL_SIZE = 'strike-force';

@LeagueController('competitions', 'Pairings')
export class CompetitionsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly programmes: Programmes,
    private readonly seeding: Seeding,
    private readonly labels: Labels,
  ) {}

  @Post('preview')
  @Reads('organiser', 'Show the seeds and pods that a new competition would have', SeedingPreview)
  async preview(@Asking() caller: Caller, @Body() request: NewCompetition): Promise<SeedingPreview> {
    const { seasonId } = await this.leagues.season(caller.league, request.seasonId);
    const { seed, entrants } = await this.seeding.of(caller.league, seasonId, request);
    const forceIds = entrants.map(({ forceId }) => forceId);
    const label = await this.labels.of(caller, forceIds);
    return { seed, entrants: entrants.map(({ forceId, pod }) => ({ ...label(forceId), pod })) };
  }

  @Post()
  @Creates('organiser', 'Set up a Swiss, pods, a knockout or a ladder')
  open(@Asking() caller: Caller, @Body() request: NewCompetition): Promise<Receipt> {
    const competitionId = caller.newId('competition');
    const { seasonId: named, forceIds, follows, cut, podSize, seed, ...stated } = request;
    return this.commands.run(
      caller,
      async () => {
        const { seasonId } = await this.leagues.openSeason(caller.league, named);
        const size = await this.sizeOf(caller.league, stated.size);
        const usual = { walkoverVp: 0, atDeadline: 'forfeit' as const, ...USUAL_TERMS[stated.format] };
        const terms = { ...usual, ...stated, name: stated.name.trim(), size };
        const seeded = await this.seeding.of(caller.league, seasonId, request);
        return inProgramme(seasonId, { type: 'OpenCompetition', data: { competitionId, seasonId, terms, ...seeded } });
      },
      competitionId,
    );
  }

  @Patch(':competitionId')
  @Changes('organiser', "Change a competition's name or terms")
  change(
    @Asking() caller: Caller,
    @Param('competitionId') competitionId: string,
    @Body() changes: CompetitionChanges,
  ): Promise<Receipt> {
    return this.run(caller, competitionId, async () => {
      const name = changes.name?.trim();
      const size = changes.size && (await this.sizeOf(caller.league, changes.size));
      const terms = { ...changes, ...(name && { name }), ...(size && { size }) };
      return { type: 'ChangeCompetition', data: { competitionId, terms } };
    });
  }

  @Delete(':competitionId')
  @Changes('organiser', 'Cancel a competition that has no fixtures')
  cancel(@Asking() caller: Caller, @Param('competitionId') competitionId: string): Promise<Receipt> {
    return this.run(caller, competitionId, () => ({ type: 'CancelCompetition', data: { competitionId } }));
  }

  @Post(':competitionId/entrants')
  @Changes('player', 'Join a ladder at its foot. An organiser can also add a force to a Swiss or a pod')
  enter(
    @Asking() caller: Caller,
    @Param('competitionId') competitionId: string,
    @Body() entrant: LateEntrant,
  ): Promise<Receipt> {
    return this.run(caller, competitionId, async ({ seasonId, terms }) => {
      if (terms.format !== 'ladder' && !caller.is('organiser')) {
        throw new Problem(403, 'role-forbidden', `Only organisers can add a force to ${terms.name}.`);
      }
      caller.mustControl(found((await this.programmes.forces(caller.league, seasonId)).get(entrant.forceId), 'force'));
      return { type: 'EnterCompetition', data: { competitionId, ...entrant } };
    });
  }

  private run(
    caller: Caller,
    competitionId: string,
    inputFor: (competition: Competition) => Promise<ProgrammeInput> | ProgrammeInput,
  ): Promise<Receipt> {
    return this.commands.run(
      caller,
      async () => {
        const competition = await this.programmes.changing(caller, this.programmes.competition(caller, competitionId));
        return inProgramme(competition.seasonId, await inputFor(competition));
      },
      competitionId,
    );
  }

  private async sizeOf(league: string, named: string | undefined): Promise<string> {
    const { battleSizes } = (await this.leagues.rules(league)).pack;
    const size = findEntry(battleSizes, named ?? USUAL_SIZE) ?? (named === undefined ? battleSizes[0] : undefined);
    if (size) return size.id;
    throw new Refusal('unknown-size', `The battle sizes here are ${battleSizes.map(({ id }) => id).join(', ')}.`);
  }
}
