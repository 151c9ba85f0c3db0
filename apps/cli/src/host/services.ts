import type { ServiceName } from '@warledger/contracts';
import type { Service } from '@warledger/platform';
import { battleService } from '../../../battle-resolution/src/battle-resolution.module';
import { chronicleService } from '../../../chronicle/src/chronicle.module';
import { progressionService } from '../../../crusade-progression/src/crusade-progression.module';
import { leagueService } from '../../../league/src/league.module';
import { rosterService } from '../../../roster/src/roster.module';
import { scoringService } from '../../../scoring/src/scoring.module';

export const services: Readonly<Record<ServiceName, Service>> = {
  league: leagueService,
  roster: rosterService,
  'crusade-progression': progressionService,
  'battle-resolution': battleService,
  scoring: scoringService,
  chronicle: chronicleService,
};
