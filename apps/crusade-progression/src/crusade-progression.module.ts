import { Module } from '@nestjs/common';

import { leagueLookups, type Service } from '@warledger/platform';

@Module({})
class ProgressionModule {}

export const progressionService: Service = {
  blueprint: {
    name: 'crusade-progression',
    listensTo: ['league', 'roster', 'battle-resolution'],
    lookups: leagueLookups,
  },
  module: ProgressionModule,
};
