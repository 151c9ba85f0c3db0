import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { id, LadderOptions } from '@warledger/contracts';
import { Refusal } from '@warledger/ledger';
import { Asking, Caller, Commands, Creates, Field, found, LeagueController } from '@warledger/platform';
import { Leagues, Reads, type Receipt } from '@warledger/platform';
import { whyNoChallenge, withinReach } from '@warledger/rules/pairing';
import { DateTime } from 'luxon';
import { inProgramme } from '../programme/programme.decider';
import { isPresent, Programmes, type Forces } from '../programme/programmes';
import { seedsOf, type Competition } from '../programme/state';
import { challengesLeft, ladderOf } from './ladders.decider';

class LadderChallenge {
  @Field(id('the force that challenges')) forceId!: string;
  @Field(id('the force above it')) opponentId!: string;
}

class LadderClimber {
  @Field(id('the force that would challenge')) force!: string;
}

@LeagueController('competitions', 'Pairings')
export class LaddersController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly programmes: Programmes,
  ) {}

  @Get(':competitionId/opponents')
  @Reads('visitor', 'Show whom a force can challenge on a ladder', LadderOptions)
  async opponents(
    @Asking() caller: Caller,
    @Param('competitionId') competitionId: string,
    @Query() { force }: LadderClimber,
  ): Promise<LadderOptions> {
    const competition = await this.programmes.competition(caller, competitionId);
    const { forces, month, absent } = await this.factsOf(caller.league, competition);
    const own = found(forces.get(force), 'force');
    const ladder = ladderOf(competition, absent);
    const left = challengesLeft(competition, force, month);
    const opponents = withinReach(ladder, force)
      .flatMap((forceId) => forces.get(forceId) ?? [])
      .filter(({ forceId, memberId }) => memberId !== own.memberId && !whyNoChallenge(ladder, [force, forceId], left))
      .map(({ forceId, name, faction, memberId }) => {
        return { forceId, name, faction, memberId, rank: ladder.rungs.indexOf(forceId) + 1 };
      });
    return { onLadder: ladder.rungs.includes(force), challengesLeft: left, opponents };
  }

  @Post(':competitionId/challenges')
  @Creates('player', 'Challenge a force higher on a ladder, which makes a fixture')
  challenge(
    @Asking() caller: Caller,
    @Param('competitionId') competitionId: string,
    @Body() { forceId, opponentId }: LadderChallenge,
  ): Promise<Receipt> {
    const fixtureId = caller.newId('fixture');
    return this.commands.run(
      caller,
      async () => {
        const competition = await this.programmes.changing(caller, this.programmes.competition(caller, competitionId));
        const { forces, ...facts } = await this.factsOf(caller.league, competition);
        const own = found(forces.get(forceId), 'force');
        caller.mustControl(own);
        if (found(forces.get(opponentId), 'force').memberId === own.memberId) {
          throw new Refusal('same-player', 'Two forces of one player cannot meet.');
        }
        const data = { competitionId, fixtureId, forceIds: [forceId, opponentId] as const, ...facts };
        return inProgramme(competition.seasonId, { type: 'MakeLadderChallenge', data });
      },
      fixtureId,
    );
  }

  private async factsOf(
    league: string,
    competition: Competition,
  ): Promise<{ forces: Forces; month: string; absent: string[] }> {
    const { timeZone: zone } = await this.leagues.get(league);
    const forces = await this.programmes.forces(league, competition.seasonId);
    const absent = seedsOf(competition).filter((forceId) => !isPresent(forces.get(forceId)));
    return { forces, absent, month: DateTime.fromJSDate(new Date(), { zone }).toFormat('yyyy-MM', { locale: 'en' }) };
  }
}
