import { Module } from '@nestjs/common';
import { LOGGING_SERVICES } from '@warledger/contracts';
import { leagueLookups, type Service } from '@warledger/platform';

@Module({})
class ChronicleModule {}

export const chronicleService: Service = {
  blueprint: { name: 'chronicle', listensTo: [...LOGGING_SERVICES], lookups: leagueLookups },
  module: ChronicleModule,
};
