import { Injectable } from '@nestjs/common';
import { DiscordCourier } from '../discord/discord-courier';
import type { Courier, Outcome, Parcel } from './courier';
import { DeliveryLog, type Delivery } from './delivery-log';
import type { Hook } from './hook';
import { Outbound } from './outbound';
import { SignedCourier } from './signed-courier';

/** Makes one attempt, and logs it. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly signed: SignedCourier,
    private readonly discord: DiscordCourier,
    private readonly outbound: Outbound,
    private readonly log: DeliveryLog,
  ) {}

  courierOf({ kind }: Hook): Courier {
    return kind === 'discord' ? this.discord : this.signed;
  }

  async attempt(hook: Hook, parcel: Parcel, trigger: Delivery['trigger']): Promise<Outcome & { delivery: Delivery }> {
    const courier = this.courierOf(hook);
    const [at, began] = [new Date().toISOString(), performance.now()];
    const answer = await this.outbound.send(courier.address(hook, parcel));
    const outcome = courier.judge(answer);
    const delivery = await this.log.note(hook._id, {
      at,
      trigger,
      about: parcel.about,
      events: parcel.events,
      result: outcome.result,
      status: answer.status,
      fault: answer.fault,
      milliseconds: Math.round(performance.now() - began),
    });
    return { ...outcome, delivery };
  }
}
