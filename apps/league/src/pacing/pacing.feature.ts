import type { Feature } from '@warledger/platform';
import { PacingController } from './pacing.controller';

export const pacingFeature: Feature = { controllers: [PacingController] };
