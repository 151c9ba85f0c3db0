import { Module } from '@nestjs/common';

import { leagueLookups, type Service } from '@warledger/platform';

@Module({})
class ScoringModule {}

export const scoringService: Service = {
  blueprint: { name: 'scoring', listensTo: ['league', 'roster', 'battle-resolution'], lookups: leagueLookups },
  module: ScoringModule,
};
