import { runService } from '@warledger/platform';
import { battleService } from './battle-resolution.module';

runService(() => battleService);
