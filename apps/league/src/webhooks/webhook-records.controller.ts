import { Body, Post } from '@nestjs/common';
import { order } from '@warledger/ledger';
import { Allow, Asking, Caller, Commands, InternalController, type Receipt } from '@warledger/platform';
import { webhookDecider, type WebhookInput } from './webhook.decider';

/** The chronicle keeps webhooks and has no log, so their coming and going is recorded here. */
@InternalController('webhooks')
export class WebhookRecordsController {
  constructor(private readonly commands: Commands) {}

  @Post()
  @Allow('gateway')
  record(@Asking() caller: Caller, @Body() input: WebhookInput): Promise<Receipt> {
    return this.commands.run(caller, () =>
      order(webhookDecider, { id: input.data.webhookId, rules: undefined, input }),
    );
  }
}
