import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PublicFeed } from '../feed/public-feed';
import type { Chronicled } from '../order/history';
import { tag, tagsOf } from '../order/marks';
import { askedWaitMs } from './backoff';
import type { Courier, Outcome, Parcel } from './courier';
import type { Hook } from './hook';
import type { Answer, Post } from './outbound';
import { signedHeaders } from './signatures';

/** Sends a program each event as the feed has it, one to a request. */
@Injectable()
export class SignedCourier implements Courier {
  constructor(private readonly feed: PublicFeed) {}

  wants({ types, forceId }: Hook, event: Chronicled): boolean {
    if (types && !types.includes(event.type)) return false;
    return forceId === undefined || tagsOf(event, []).includes(tag('force', forceId));
  }

  async pack({ league }: Hook, [event]: readonly [Chronicled, ...Chronicled[]]): Promise<Parcel> {
    const { number, type } = event;
    const [told] = await this.feed.of(league, [event]);
    return {
      id: `${league}_${number}`,
      about: type,
      body: JSON.stringify(told),
      events: { first: number, last: number },
    };
  }

  ping({ league, _id }: Hook): Promise<Parcel> {
    const id = `ping_${randomUUID()}`;
    const body = JSON.stringify({
      specversion: '1.0',
      id,
      source: `/leagues/${league}`,
      type: 'warledger.Ping.v1',
      time: new Date().toISOString(),
      datacontenttype: 'application/json',
      summary: 'An organiser sent a test.',
      data: { webhookId: _id },
    });
    return Promise.resolve({ id, about: 'Ping', body });
  }

  address(hook: Hook, { id = '', body }: Parcel): Post {
    const headers = { 'content-type': 'application/cloudevents+json', ...signedHeaders(hook, id, body, new Date()) };
    return { url: hook.url, headers, body };
  }

  judge({ status = 0, headers }: Answer): Outcome {
    if (status >= 200 && status < 300) return { result: 'delivered' };
    return status === 410 ? { result: 'gone' } : { result: 'failed', waitMs: askedWaitMs(headers['retry-after']) };
  }
}
