import { Module } from '@nestjs/common';

import { leagueLookups, type Service } from '@warledger/platform';

@Module({})
class RosterModule {}

export const rosterService: Service = {
  blueprint: { name: 'roster', listensTo: ['league', 'crusade-progression'], lookups: leagueLookups },
  module: RosterModule,
};
