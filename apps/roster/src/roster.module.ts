import { leagueLookups, serviceOf, type Feature, type Service } from '@warledger/platform';
import { followCardsReaction } from './cards/follow-cards.reaction';
import { catalogueVersions } from './catalogues/catalogue.decider';
import { Catalogues } from './catalogues/catalogues';
import { CataloguesController } from './catalogues/catalogues.controller';
import { DatasheetsController, UnitListingController } from './catalogues/datasheets.controller';
import { Uploads } from './catalogues/uploads';
import { ForceNames } from './forces/force-names';
import { ForceTableController } from './forces/force-table.controller';
import { Forces } from './forces/forces';
import { ForcesController } from './forces/forces.controller';
import { forceRows } from './forces/forces.projection';
import { ImportApprovalsController } from './imports/approvals.controller';
import { ImportsController, ListsController } from './imports/imports.controller';
import { forcesThatFought, forcesWithHistory, importRows } from './imports/imports.projection';
import { ListReaders } from './imports/list-readers';
import { NotesController } from './notes/notes.controller';
import { PointsUpdates } from './points/points-updates';
import { PointsController } from './points/points.controller';
import { repricings, repricingTimer } from './points/repricings';
import { ReimportController } from './reimport/reimport.controller';
import { SupplyController } from './supply/supply.controller';
import { UnitsController } from './units/units.controller';
import { carryOverFeature } from './carry-over/carry-over.feature';
import { entriesFeature } from './entries/entries.feature';
import { alliancesFeature } from './alliances/alliances.feature';
import { attendanceFeature } from './attendance/attendance.feature';

const core: Feature = {
  controllers: [
    ForcesController,
    ForceTableController,
    UnitsController,
    NotesController,
    SupplyController,
    ListsController,
    ImportsController,
    ImportApprovalsController,
    ReimportController,
    CataloguesController,
    DatasheetsController,
    UnitListingController,
    PointsController,
  ],
  providers: [Forces, ForceNames, ListReaders, Catalogues, Uploads, PointsUpdates],
  readModels: [forceRows, importRows, catalogueVersions, repricings],
  listensTo: ['league', 'crusade-progression'],
  lookups: [...leagueLookups, forcesWithHistory, forcesThatFought],
  reactions: [followCardsReaction],
  timers: [repricingTimer],
};

export const rosterService: Service = serviceOf('roster', [
  core,
  entriesFeature,
  carryOverFeature,
  alliancesFeature,
  attendanceFeature,
]);
