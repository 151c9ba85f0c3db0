import { leagueLookups, serviceOf, type Feature, type Service } from '@warledger/platform';
import { liveBattles } from './battles/live-battles';
import { CardsController } from './cards/cards.controller';
import { UpkeepController } from './cards/upkeep.controller';
import { CorrectionsController } from './corrections/corrections.controller';
import { ExportController } from './exports/export.controller';
import { force } from './force/force';
import { Forces, forceStates } from './force/forces';
import { reaction, SERVICE } from './force/reaction';
import { GrantsController } from './grants/grants.controller';
import { hallOfFameFeature } from './hall-of-fame/hall-of-fame.feature';
import { HonoursController } from './honours/honours.controller';
import { RequisitionsController } from './requisitions/requisitions.controller';
import { pacingFeature } from './pacing/pacing.feature';

const core: Feature = {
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
  listensTo: ['league', 'roster', 'battle-resolution'],
  readModels: [forceStates],
  lookups: [...leagueLookups, liveBattles],
  reactions: [reaction],
  sagas: [force],
};

export const progressionService: Service = serviceOf(SERVICE, [core, hallOfFameFeature, pacingFeature]);
