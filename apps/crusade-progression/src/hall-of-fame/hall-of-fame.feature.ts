import type { Feature } from '@warledger/platform';
import { fame } from './fame';
import { HallOfFameController } from './hall-of-fame.controller';

export const hallOfFameFeature: Feature = { controllers: [HallOfFameController], readModels: [fame] };
