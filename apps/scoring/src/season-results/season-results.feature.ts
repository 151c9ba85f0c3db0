import type { Feature } from '@warledger/platform';
import { closings } from './closings';
import { SeasonResultsController } from './season-results.controller';

export const seasonResultsFeature: Feature = { controllers: [SeasonResultsController], lookups: [closings] };
