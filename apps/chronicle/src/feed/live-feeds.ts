import { PassThrough, type Readable } from 'node:stream';
import { once } from 'node:events';
import { Inject, Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { LOGGER, Problem } from '@warledger/platform';
import type { Logger } from 'pino';
import { LeagueOrder } from '../order/league-order';
import { Frames } from './frames';

const MAX_STREAMS = 10_000;
const BUFFER_BYTES = 16 * 1024;
const RECONNECT_MS = 1_000;
/** How long a reader has to take the last bytes of a stream that has ended. */
const LINGER_MS = 2_000;

/** Server-sent events. A stream is only a cursor into the history, so it has no gap and no queue. */
@Injectable()
export class LiveFeeds implements BeforeApplicationShutdown {
  /** A stream ends after this long, so that its reader's access is checked again when it reconnects. */
  lifetimeMs = 55_000;
  keepAliveMs = 15_000;

  private readonly streams = new Set<AbortController>();

  constructor(
    private readonly order: LeagueOrder,
    private readonly frames: Frames,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  get count(): number {
    return this.streams.size;
  }

  open(league: string, after: number): Readable {
    if (this.count >= MAX_STREAMS) {
      throw new Problem(503, 'unavailable', `${MAX_STREAMS} streams are open already.`, { retryAfterSeconds: 5 });
    }
    const ending = new AbortController();
    const out = new PassThrough({ highWaterMark: BUFFER_BYTES }).once('close', () => ending.abort());
    const expiry = setTimeout(() => ending.abort(), this.lifetimeMs);
    const keepAlive = setInterval(() => out.writableNeedDrain || out.write(': keep-alive\n\n'), this.keepAliveMs);
    this.streams.add(ending);
    // The id lets a reader that has had no event yet resume from here.
    out.write(`retry: ${RECONNECT_MS}\nid: ${after}\n\n`);
    void this.follow(league, after, out, ending.signal)
      .catch((error: unknown) => ending.signal.aborted || this.logger.warn({ err: error, league }, 'A stream failed'))
      .finally(() => {
        clearTimeout(expiry);
        clearInterval(keepAlive);
        this.streams.delete(ending);
        out.end();
        setTimeout(() => out.destroy(), LINGER_MS).unref();
      });
    return out;
  }

  beforeApplicationShutdown(): void {
    for (const ending of this.streams) ending.abort();
  }

  private async follow(league: string, after: number, out: PassThrough, signal: AbortSignal): Promise<void> {
    let [sent, latest] = [after, 0];
    let wake = (): void => undefined;
    signal.addEventListener('abort', () => wake());
    const advance = (events: number): void => {
      latest = Math.max(latest, events);
      if (latest > sent) wake();
    };
    // Subscribed before the head is read, so that nothing can land unnoticed between the two.
    const unfollow = this.order.follow(league, advance);
    try {
      advance((await this.order.head(league)).events);
      while (!signal.aborted) {
        if (sent >= latest) await new Promise<void>((resolve) => (wake = resolve));
        else if (!out.write(await this.frames.get(league, ++sent))) await once(out, 'drain', { signal });
      }
    } finally {
      unfollow();
    }
  }
}
