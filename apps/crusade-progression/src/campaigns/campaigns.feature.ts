import type { Feature } from '@warledger/platform';

export const campaignsFeature: Feature = {};
