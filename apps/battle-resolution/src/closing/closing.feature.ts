import type { Feature } from '@warledger/platform';

export const closingFeature: Feature = {};
