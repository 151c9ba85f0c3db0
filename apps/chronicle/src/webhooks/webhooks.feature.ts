import { leagueFacts, memberFacts, type Feature } from '@warledger/platform';
import { DiscordCourier } from '../discord/discord-courier';
import { AddressGuard } from './address-guard';
import { ByHand } from './by-hand';
import { Deliveries } from './deliveries';
import { DeliveryLog } from './delivery-log';
import { Dispatcher } from './dispatcher';
import { Hooks } from './hooks';
import { Mandates, recordedHooks } from './mandates';
import { Outbound } from './outbound';
import { Rounds } from './rounds';
import { SignedCourier } from './signed-courier';
import { readWebhookSettings, WEBHOOK_SETTINGS, type WebhookSettings } from './webhook-settings';
import { Webhooks } from './webhooks';
import { WebhookKeepingController, WebhookSettingsController } from './webhooks.controller';

export const webhooksFeature: Feature = {
  controllers: [WebhookSettingsController, WebhookKeepingController],
  providers: [
    { provide: WEBHOOK_SETTINGS, useFactory: () => readWebhookSettings(process.env) },
    {
      provide: AddressGuard,
      useFactory: ({ allowed }: WebhookSettings) => new AddressGuard(allowed),
      inject: [WEBHOOK_SETTINGS],
    },
    ...[ByHand, Deliveries, DeliveryLog, Dispatcher, Hooks, Mandates, Outbound, Rounds, Webhooks],
    ...[SignedCourier, DiscordCourier],
  ],
  lookups: [leagueFacts, memberFacts, recordedHooks],
};
