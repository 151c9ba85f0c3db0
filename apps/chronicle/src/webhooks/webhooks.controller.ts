import { Body, Get, Param, Patch, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Webhook, WebhookTerms, WebhookWithSecret } from '@warledger/contracts';
import { Allow, Asking, Caller, Field, InternalController, LeagueController, Reads, Serves } from '@warledger/platform';
import { ByHand } from './by-hand';
import { Delivery, DeliveryLog, LOG_SIZE } from './delivery-log';
import { Hooks } from './hooks';
import { Rounds } from './rounds';
import { Webhooks } from './webhooks';

const fields = WebhookTerms.properties;

class WebhookChange {
  @Field(Type.Optional(fields.url)) url?: string;
  @Field(fields.name) name?: string;
  @Field(fields.after) after?: number;
  @Field(fields.types) types?: string[];
  @Field(fields.forceId) forceId?: string | null;
  @Field(fields.topics) topics?: WebhookTerms['topics'];
  @Field(fields.linksTo) linksTo?: string;
  @Field(Type.Optional(Type.Boolean({ description: 'False pauses it. True resumes it, or retries at once.' })))
  active?: boolean;
}

class SecretRotation {
  @Field(
    Type.Optional(
      Type.Number({ minimum: 0, maximum: 168, description: 'How long the old secret also signs. 24, unless stated.' }),
    ),
  )
  overlapHours?: number;
}

const WebhookList = Type.Object({ webhooks: Type.Array(Webhook) });
const DeliveryList = Type.Object({ deliveries: Type.Array(Delivery) });

/** The gateway adds and removes them. */
@LeagueController('webhooks', 'Webhooks')
export class WebhookSettingsController {
  constructor(
    private readonly hooks: Hooks,
    private readonly webhooks: Webhooks,
    private readonly byHand: ByHand,
    private readonly log: DeliveryLog,
  ) {}

  @Get()
  @Reads('organiser', "List the league's webhooks", WebhookList)
  async list(@Asking() { league }: Caller): Promise<Static<typeof WebhookList>> {
    return { webhooks: await Promise.all((await this.hooks.of(league)).map((hook) => this.webhooks.show(hook))) };
  }

  @Get(':webhookId')
  @Reads('organiser', 'Show a webhook and how far it has come', Webhook)
  async show(@Asking() { league }: Caller, @Param('webhookId') id: string): Promise<Webhook> {
    return this.webhooks.show(await this.hooks.get(league, id));
  }

  @Patch(':webhookId')
  @Serves(200, 'organiser', 'Change, pause, resume or rewind a webhook', Webhook)
  change(@Asking() caller: Caller, @Param('webhookId') id: string, @Body() body: WebhookChange): Promise<Webhook> {
    return this.webhooks.change(caller, id, body);
  }

  @Post(':webhookId/secret')
  @Serves(200, 'organiser', 'Give a webhook a new secret', WebhookWithSecret)
  rotate(
    @Asking() caller: Caller,
    @Param('webhookId') id: string,
    @Body() { overlapHours = 24 }: SecretRotation,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.rotate(caller, id, overlapHours);
  }

  @Post(':webhookId/ping')
  @Serves(200, 'organiser', 'Send a test, and say what came of it', Delivery)
  async ping(@Asking() { league }: Caller, @Param('webhookId') id: string): Promise<Delivery> {
    return this.byHand.ping(await this.hooks.get(league, id));
  }

  @Get(':webhookId/deliveries')
  @Reads('organiser', `List a webhook's last ${LOG_SIZE} attempts, the newest first`, DeliveryList)
  async deliveries(@Asking() { league }: Caller, @Param('webhookId') id: string): Promise<Static<typeof DeliveryList>> {
    return { deliveries: await this.log.latest((await this.hooks.get(league, id))._id) };
  }

  @Post(':webhookId/deliveries/:number/redelivery')
  @Serves(200, 'organiser', 'Send a delivery again, and say what came of it', Delivery)
  async redeliver(
    @Asking() { league }: Caller,
    @Param('webhookId') id: string,
    @Param('number') number: string,
  ): Promise<Delivery> {
    return this.byHand.redeliver(await this.hooks.get(league, id), Number(number));
  }
}

@InternalController('webhooks')
export class WebhookKeepingController {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly rounds: Rounds,
  ) {}

  @Post('keep')
  @Allow('gateway')
  keep(
    @Asking() caller: Caller,
    @Body() { id, terms }: { id: string; terms: WebhookTerms },
  ): Promise<WebhookWithSecret> {
    return this.webhooks.keep(caller, id, terms);
  }

  @Post('drop')
  @Allow('gateway')
  async drop(@Asking() { league }: Caller, @Body() { id }: { id: string }): Promise<{ id: string }> {
    await this.rounds.drop({ league, _id: id });
    return { id };
  }
}
