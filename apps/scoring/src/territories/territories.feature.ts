import type { Feature } from '@warledger/platform';

export const territoriesFeature: Feature = {};
