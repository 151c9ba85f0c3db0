import { Body, Delete, Param, Post, Put } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, PAIRING_LIMITS, PairingSeed, RoundPreview, time } from '@warledger/contracts';
import { Asking, Caller, Changes, Commands, Creates, Field, LeagueController } from '@warledger/platform';
import { Leagues, Reads, type Receipt } from '@warledger/platform';
import { exact, listOf, whole } from '@warledger/rules';
import { inUtc } from '../programme/decision';
import { inProgramme, type ProgrammeInput } from '../programme/programme.decider';
import { Programmes } from '../programme/programmes';
import { worthOf } from '../programme/walkovers';
import { Draws, type Wishes } from './draws';
import { previewOf } from './preview';

const StatedPairing = exact(
  {
    table: whole('Its table.', 1),
    forceIds: Type.Array(id('a force'), { minItems: 1, maxItems: 2, description: 'One alone has a bye.' }),
  },
  'A pairing.',
);

class RoundWishes implements Wishes {
  @Field(id('the competition')) competitionId!: string;
  @Field(Type.Optional(whole('The number that the round must have, so that it is not published twice.', 1)))
  number?: number;
  @Field(Type.Optional(PairingSeed)) seed?: string;
  @Field(Type.Optional(listOf(StatedPairing, 'The pairings, in place of those drawn.', PAIRING_LIMITS.entrants)))
  pairings?: Wishes['pairings'];
  @Field(Type.Optional(Type.Array(id('a force'), { minItems: 2, maxItems: 2, description: 'Two to change places.' })))
  swap?: string[];
}

class NewRound extends RoundWishes {
  @Field(time('When its results must have been reported.')) deadline!: string;
  @Field(Type.Optional(time('When it begins, or began. Now, unless stated.'))) startsAt?: string;
}

class RoundExtension {
  @Field(time('The new deadline.')) deadline!: string;
}

@LeagueController('rounds', 'Pairings')
export class RoundsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly programmes: Programmes,
    private readonly draws: Draws,
  ) {}

  @Post('preview')
  @Reads('organiser', "Draw a competition's next round without publishing it", RoundPreview)
  async preview(@Asking() caller: Caller, @Body() wishes: RoundWishes): Promise<RoundPreview> {
    const competition = await this.programmes.competition(caller, wishes.competitionId);
    return previewOf(competition, await this.draws.next(caller.league, competition, wishes));
  }

  @Post()
  @Creates('organiser', "Publish a competition's next round. Its players get a notice")
  publish(@Asking() caller: Caller, @Body() request: NewRound): Promise<Receipt> {
    const roundId = caller.newId('round');
    const { competitionId, deadline, startsAt } = request;
    return this.commands.run(
      caller,
      async () => {
        const competition = await this.programmes.changing(caller, this.programmes.competition(caller, competitionId));
        const { entrants, pairings, ...draw } = await this.draws.next(caller.league, competition, request);
        const data = {
          competitionId,
          roundId,
          ...draw,
          deadline: inUtc(deadline),
          ...(startsAt && { startsAt: inUtc(startsAt) }),
          pairings: pairings.map((pairing, index) => ({ ...pairing, fixtureId: caller.newId('fixture', index) })),
          worth: worthOf(await this.leagues.rules(caller.league), competition.terms),
        };
        return inProgramme(competition.seasonId, { type: 'PublishRound', data });
      },
      roundId,
    );
  }

  @Put(':roundId/deadline')
  @Changes('organiser', "Extend a round's deadline, which takes back the forfeits that the old one gave")
  extend(
    @Asking() caller: Caller,
    @Param('roundId') roundId: string,
    @Body() { deadline }: RoundExtension,
  ): Promise<Receipt> {
    return this.run(caller, roundId, (competitionId) => ({
      type: 'ExtendRound',
      data: { competitionId, roundId, deadline: inUtc(deadline) },
    }));
  }

  @Delete(':roundId')
  @Changes('organiser', 'Withdraw the latest round, if none of it has been played')
  withdraw(@Asking() caller: Caller, @Param('roundId') roundId: string): Promise<Receipt> {
    return this.run(caller, roundId, (competitionId) => ({ type: 'WithdrawRound', data: { competitionId, roundId } }));
  }

  private run(caller: Caller, roundId: string, inputFor: (competitionId: string) => ProgrammeInput): Promise<Receipt> {
    return this.commands.run(
      caller,
      async () => {
        const competition = await this.programmes.changing(caller, this.programmes.competitionOfRound(caller, roundId));
        return inProgramme(competition.seasonId, inputFor(competition.competitionId));
      },
      roundId,
    );
  }
}
