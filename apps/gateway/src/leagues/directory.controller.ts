import { Get, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { LeagueSettings, Role, Slug, time } from '@warledger/contracts';
import { Asking, Caller, Field, HostController, PageSize, Reads, type LeagueFacts } from '@warledger/platform';
import { Directory } from './directory';

class PublicLeaguesQuery {
  @Field(Type.Optional(Slug)) after?: string;
  @Field(PageSize) limit?: number;
}

const Listed = Type.Object({
  id: Type.String(),
  slug: Type.String(),
  name: Type.String(),
  visibility: LeagueSettings.properties.visibility,
});

const PublicLeagues = Type.Object({
  leagues: Type.Array(Listed),
  next: Type.Optional(Type.String({ description: 'Pass it as `after` for the next page.' })),
});

const MyLeagues = Type.Object({
  leagues: Type.Array(Type.Object({ ...Listed.properties, memberId: Type.String(), role: Role })),
  waiting: Type.Array(Type.Object({ ...Listed.properties, appliedAt: time('When I asked to join.') }), {
    description: 'The leagues whose organisers have yet to approve me.',
  }),
});

function listed({ id, slug, name, visibility }: LeagueFacts): Static<typeof Listed> {
  return { id, slug, name, visibility };
}

@HostController('', 'Leagues')
export class DirectoryController {
  constructor(private readonly directory: Directory) {}

  @Get('leagues')
  @Reads('anyone', 'List the public leagues', PublicLeagues)
  async publicLeagues(@Query() { after = '', limit = 50 }: PublicLeaguesQuery): Promise<Static<typeof PublicLeagues>> {
    const leagues = await this.directory.publicLeagues(after, limit + 1);
    return { leagues: leagues.slice(0, limit).map(listed), next: leagues[limit] && leagues[limit - 1]?.slug };
  }

  @Get('me/leagues')
  @Reads('account', 'List my leagues', MyLeagues)
  async mine(@Asking() caller: Caller): Promise<Static<typeof MyLeagues>> {
    const mine = await this.directory.leaguesOf(caller.account.id);
    const applications = await this.directory.applicationsOf(caller.account.id);
    return {
      waiting: applications.map(({ league, appliedAt }) => ({ ...listed(league), appliedAt })),
      leagues: mine.map(({ league, member }) => ({ ...listed(league), memberId: member.memberId, role: member.role })),
    };
  }
}
