import type { Feature } from '@warledger/platform';
import { HeresyController } from './heresy.controller';

export const heresyFeature: Feature = { controllers: [HeresyController] };
