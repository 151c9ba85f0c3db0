import type { Feature } from '@warledger/platform';

export const pacingFeature: Feature = {};
