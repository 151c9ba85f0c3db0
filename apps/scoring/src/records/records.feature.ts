import type { Feature } from '@warledger/platform';

export const recordsFeature: Feature = {};
