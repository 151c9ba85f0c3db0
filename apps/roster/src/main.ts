import { runService } from '@warledger/platform';
import { rosterService } from './roster.module';

runService(() => rosterService);
