import type { Feature } from '@warledger/platform';

export const pairingsFeature: Feature = {};
