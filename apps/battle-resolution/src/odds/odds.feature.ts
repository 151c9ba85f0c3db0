import type { Feature } from '@warledger/platform';
import { Calculators } from './calculators';
import { OddsController } from './odds.controller';

export const oddsFeature: Feature = { controllers: [OddsController], providers: [Calculators] };
