import type { Feature } from '@warledger/platform';
import { TerritoriesController } from './territories.controller';

export const territoriesFeature: Feature = { controllers: [TerritoriesController] };
