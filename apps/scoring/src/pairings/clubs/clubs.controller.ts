import { Body, Get, Param, Put, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { ClubName, id } from '@warledger/contracts';
import { Ledger, order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Field, LeagueController, Leagues } from '@warledger/platform';
import { PageSize, Problem, Reads, type Receipt } from '@warledger/platform';
import { clubDecider, clubs } from './clubs';

class ClubChoice {
  @Field(Type.Optional(ClubName)) club?: string;
}

class ClubsQuery {
  @Field(Type.Optional(id('the last member of the page before'))) after?: string;
  @Field(PageSize) limit?: number;
}

const Clubs = Type.Object({
  clubs: Type.Array(Type.Object({ memberId: Type.String(), club: Type.String() })),
  next: Type.Optional(Type.String({ description: 'Pass it as `after` for the next page.' })),
});

@LeagueController('clubs', 'Pairings')
export class ClubsController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  @Get()
  @Reads('visitor', 'List the members who play for a club', Clubs)
  async list(
    @Asking() caller: Caller,
    @Query() { after = '', limit = 500 }: ClubsQuery,
  ): Promise<Static<typeof Clubs>> {
    const query = { where: { memberId: { $gt: after } }, sort: { memberId: 1 as const }, limit: limit + 1 };
    const found = await this.ledger.read(clubs).find(caller.league, query);
    return { clubs: found.slice(0, limit), next: found[limit] && found[limit - 1]?.memberId };
  }

  @Put(':memberId')
  @Changes('player', "Set your club, or as an organiser anybody's. Without `club` it is cleared")
  choose(
    @Asking() caller: Caller,
    @Param('memberId') memberId: string,
    @Body() { club }: ClubChoice,
  ): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      if (!caller.actsFor(memberId)) throw new Problem(403, 'role-forbidden', "Only organisers set another's club.");
      await this.leagues.member(caller.league, memberId);
      const input = { type: 'ChooseClub', data: { memberId, ...(club && { club: club.trim() }) } } as const;
      return order(clubDecider, { id: memberId, rules: undefined, input });
    });
  }
}
