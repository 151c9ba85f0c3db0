import { runService } from '@warledger/platform';
import { leagueService } from './league.module';

runService(() => leagueService);
