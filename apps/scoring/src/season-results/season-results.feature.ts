import type { Feature } from '@warledger/platform';

export const seasonResultsFeature: Feature = {};
