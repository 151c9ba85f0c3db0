import type { Feature } from '@warledger/platform';
import { ClosingController } from './closing.controller';
import { closingReaction } from './settlement';

export const closingFeature: Feature = { controllers: [ClosingController], reactions: [closingReaction] };
