import type { Feature } from '@warledger/platform';

export const challengesFeature: Feature = {};
