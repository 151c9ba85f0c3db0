import { runService } from '@warledger/platform';
import { scoringService } from './scoring.module';

runService(() => scoringService);
