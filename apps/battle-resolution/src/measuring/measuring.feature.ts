import type { Feature } from '@warledger/platform';
import { MeasuringController } from './measuring.controller';

export const measuringFeature: Feature = { controllers: [MeasuringController] };
