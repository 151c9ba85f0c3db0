import { Module } from '@nestjs/common';
import { leagueLookups, type Service } from '@warledger/platform';
import { followCardsReaction } from './cards/follow-cards.reaction';
import { ForceNames } from './forces/force-names';
import { Forces } from './forces/forces';
import { ForcesController } from './forces/forces.controller';
import { forceRows } from './forces/forces.projection';
import { UnitsController } from './units/units.controller';

@Module({
  controllers: [ForcesController, UnitsController],
  providers: [Forces, ForceNames],
})
class RosterModule {}

export const rosterService: Service = {
  blueprint: {
    name: 'roster',
    readModels: [forceRows],
    listensTo: ['league', 'crusade-progression'],
    lookups: leagueLookups,
    reaction: followCardsReaction,
  },
  module: RosterModule,
};
