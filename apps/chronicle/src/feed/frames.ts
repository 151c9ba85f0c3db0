import { Injectable } from '@nestjs/common';
import { Unavailable } from '@warledger/ledger';
import { LRUCache } from 'lru-cache';
import { PublicFeed } from './public-feed';

const EVENTS_AT_ONCE = 100;
const CACHE_BYTES = 32 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 256;

const keyOf = (league: string, number: number): string => `${league}/${number}`;

/** Events as the bytes of a stream. Listeners share them, so an event is read and serialised once for all. */
@Injectable()
export class Frames {
  private readonly reads = new Map<string, Promise<Buffer>>();
  private readonly recent = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length + ENTRY_OVERHEAD_BYTES,
  });

  constructor(private readonly feed: PublicFeed) {}

  /** The event must be in the league's order already. */
  async get(league: string, number: number): Promise<Buffer> {
    const key = keyOf(league, number);
    const known = this.recent.get(key) ?? this.reads.get(key);
    if (known) return known;
    const read = this.readFrom(league, number).finally(() => this.reads.delete(key));
    this.reads.set(key, read);
    return read;
  }

  private async readFrom(league: string, number: number): Promise<Buffer> {
    const [first] = (await this.feed.after(league, number - 1, EVENTS_AT_ONCE)).map((event) => {
      const key = keyOf(league, event.number);
      const frame = this.recent.get(key) ?? Buffer.from(`id: ${event.number}\ndata: ${JSON.stringify(event)}\n\n`);
      this.recent.set(key, frame);
      return frame;
    });
    if (!first) throw new Unavailable(`Event ${number} cannot be read yet.`);
    return first;
  }
}
