import type { Feature } from '@warledger/platform';

export const entriesFeature: Feature = {};
