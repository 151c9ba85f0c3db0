import type { Feature } from '@warledger/platform';

export const attendanceFeature: Feature = {};
