import { Module } from '@nestjs/common';

import { leagueLookups, type Service } from '@warledger/platform';

@Module({})
class BattleModule {}

export const battleService: Service = {
  blueprint: {
    name: 'battle-resolution',
    listensTo: ['league', 'roster', 'crusade-progression'],
    lookups: leagueLookups,
  },
  module: BattleModule,
};
