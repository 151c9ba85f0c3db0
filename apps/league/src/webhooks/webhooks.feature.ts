import type { Feature } from '@warledger/platform';
import { WebhookRecordsController } from './webhook-records.controller';

export const webhooksFeature: Feature = { controllers: [WebhookRecordsController] };
