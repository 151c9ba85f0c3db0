import { Module } from '@nestjs/common';
import { leagueLookups, type Service } from '@warledger/platform';
import { liveBattles } from './battles/live-battles';
import { CardsController } from './cards/cards.controller';
import { UpkeepController } from './cards/upkeep.controller';
import { CorrectionsController } from './corrections/corrections.controller';
import { ExportController } from './exports/export.controller';
import { force } from './force/force';
import { Forces, forceStates } from './force/forces';
import { reaction, SERVICE } from './force/reaction';
import { GrantsController } from './grants/grants.controller';
import { HonoursController } from './honours/honours.controller';
import { RequisitionsController } from './requisitions/requisitions.controller';

@Module({
  controllers: [
    CardsController,
    UpkeepController,
    HonoursController,
    RequisitionsController,
    GrantsController,
    CorrectionsController,
    ExportController,
  ],
  providers: [Forces],
})
class ProgressionModule {}

export const progressionService: Service = {
  blueprint: {
    name: SERVICE,
    listensTo: ['league', 'roster', 'battle-resolution'],
    readModels: [forceStates],
    lookups: [...leagueLookups, liveBattles],
    reaction,
    sagas: [force],
  },
  module: ProgressionModule,
};
