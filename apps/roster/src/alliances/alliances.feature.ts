import type { Feature } from '@warledger/platform';

export const alliancesFeature: Feature = {};
