import type { Feature } from '@warledger/platform';
import { CarryOverController } from './carry-over.controller';
import { CarryOvers } from './carry-overs';

export const carryOverFeature: Feature = { controllers: [CarryOverController], providers: [CarryOvers] };
