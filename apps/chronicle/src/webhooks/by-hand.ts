import { Injectable } from '@nestjs/common';
import { Refusal } from '@warledger/ledger';
import { Problem } from '@warledger/platform';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { History, type Chronicled } from '../order/history';
import { Deliveries } from './deliveries';
import { DeliveryLog, type Delivery } from './delivery-log';
import type { Hook } from './hook';
import { Mandates } from './mandates';

const EACH_MINUTE = 20;

/** Pings and redeliveries. Each is one attempt, made at once, that leaves the hook where it stands. */
@Injectable()
export class ByHand {
  private readonly rate = new RateLimiterMemory({ points: EACH_MINUTE, duration: 60 });

  constructor(
    private readonly history: History,
    private readonly mandates: Mandates,
    private readonly deliveries: Deliveries,
    private readonly log: DeliveryLog,
  ) {}

  async ping(hook: Hook): Promise<Delivery> {
    await this.admit(hook);
    return (await this.deliveries.attempt(hook, await this.deliveries.courierOf(hook).ping(hook), 'ping')).delivery;
  }

  async redeliver(hook: Hook, number: number): Promise<Delivery> {
    const { events: range } = await this.log.get(hook._id, number);
    if (!range) return this.ping(hook);
    await this.admit(hook);
    const courier = this.deliveries.courierOf(hook);
    const events: Chronicled[] = [];
    for await (const event of this.history.after(hook.league, range.first - 1)) {
      if (event.number > range.last) break;
      if (courier.wants(hook, event)) events.push(event);
    }
    const [first, ...rest] = events;
    if (!first) throw new Refusal('filtered-out', "The webhook's filters now leave that out.");
    return (await this.deliveries.attempt(hook, await courier.pack(hook, [first, ...rest]), 'redelivery')).delivery;
  }

  private async admit(hook: Hook): Promise<void> {
    if ((await this.mandates.of(hook, 0)) === 'access-lost') {
      throw new Refusal('webhook-conflict', 'Its keeper may no longer read the league. Resume it to take it over.');
    }
    await this.rate.consume(hook.league).catch((outcome: unknown) => {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const detail = `A league can send ${EACH_MINUTE} pings and redeliveries a minute.`;
      throw new Problem(429, 'too-many-requests', detail, {
        retryAfterSeconds: Math.ceil(outcome.msBeforeNext / 1000),
      });
    });
  }
}
