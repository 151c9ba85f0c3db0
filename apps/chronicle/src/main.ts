import { runService } from '@warledger/platform';
import { chronicleService } from './chronicle.module';

runService(() => chronicleService);
