import type { Feature } from '@warledger/platform';
import { Moments } from './moments';
import { MomentResolver, MomentsController } from './moments.controller';

export const momentsFeature: Feature = { controllers: [MomentsController, MomentResolver], providers: [Moments] };
