import { Module } from '@nestjs/common';
import { leagueLookups, type Service } from '@warledger/platform';
import { LeagueSettingsController, NewLeagueController } from './founding/founding.controller';
import { Slugs } from './founding/slugs';
import { InvitationsController } from './invitations/invitations.controller';
import { JoiningController } from './invitations/joining.controller';
import { MemberNames } from './members/member-names';
import { MembersController } from './members/members.controller';
import { SeasonsController } from './seasons/seasons.controller';

@Module({
  controllers: [
    NewLeagueController,
    LeagueSettingsController,
    MembersController,
    InvitationsController,
    JoiningController,
    SeasonsController,
  ],
  providers: [MemberNames, Slugs],
})
class LeagueModule {}

export const leagueService: Service = {
  blueprint: { name: 'league', readModels: leagueLookups },
  module: LeagueModule,
};
