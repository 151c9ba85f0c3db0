import { runService } from '@warledger/platform';
import { progressionService } from './crusade-progression.module';

runService(() => progressionService);
