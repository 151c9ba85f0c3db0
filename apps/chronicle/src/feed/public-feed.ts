import { Injectable } from '@nestjs/common';
import { EVENT_CONTRACTS, type CloudEvent } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { History, pageOf, type Chronicled } from '../order/history';
import { subjectsIn } from '../order/marks';
import { namesBy } from '../timeline/entries';
import { cloudEventOf } from './cloud-event';
import { nameAt, pastNames } from './past-names';

/** A league's events as partners get them. Every feed reads them here, so all say the same. */
@Injectable()
export class PublicFeed {
  constructor(
    private readonly ledger: Ledger,
    private readonly history: History,
  ) {}

  async after(league: string, number: number, limit: number): Promise<CloudEvent[]> {
    return this.of(league, (await pageOf(this.history.after(league, number), limit)).page);
  }

  async of(league: string, events: readonly Chronicled[]): Promise<CloudEvent[]> {
    const lookup = this.ledger.read(pastNames);
    // The order may be marked further than the inbox has taken the lookups.
    await lookup.reach(league, Math.max(0, ...events.map(({ mark }) => mark.sequence)));
    const ids = events.flatMap(({ data }) => Array.from(subjectsIn(data), ([, id]) => id));
    const known = new Map((await lookup.getMany(league, ids)).map((past) => [past.id, past]));
    return events.map((event) => {
      const names = namesBy((id) => {
        const past = known.get(id);
        return past && nameAt(past, event.mark.sequence);
      });
      // CloudEvents allows no control character in an attribute.
      const summary = EVENT_CONTRACTS.get(event.type)
        ?.tell(event.data, names)
        .replace(/\p{Cc}/gu, ' ');
      const { data, ...attributes } = cloudEventOf(event);
      return { ...attributes, summary, data };
    });
  }
}
