import { Module } from '@nestjs/common';
import { leagueLookups, type Service } from '@warledger/platform';
import { followCardsReaction } from './cards/follow-cards.reaction';
import { ForceNames } from './forces/force-names';
import { Forces } from './forces/forces';
import { ForcesController } from './forces/forces.controller';
import { forceRows } from './forces/forces.projection';
import { ImportApprovalsController } from './imports/approvals.controller';
import { ImportsController, ListsController } from './imports/imports.controller';
import { forcesWithHistory, importRows } from './imports/imports.projection';
import { ListReaders } from './imports/list-readers';
import { NotesController } from './notes/notes.controller';
import { SupplyController } from './supply/supply.controller';
import { UnitsController } from './units/units.controller';

@Module({
  controllers: [
    ForcesController,
    UnitsController,
    NotesController,
    SupplyController,
    ListsController,
    ImportsController,
    ImportApprovalsController,
  ],
  providers: [Forces, ForceNames, ListReaders],
})
class RosterModule {}

export const rosterService: Service = {
  blueprint: {
    name: 'roster',
    readModels: [forceRows, importRows],
    listensTo: ['league', 'crusade-progression'],
    lookups: [...leagueLookups, forcesWithHistory],
    reaction: followCardsReaction,
  },
  module: RosterModule,
};
