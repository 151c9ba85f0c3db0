import { PassThrough, type Readable } from 'node:stream';
import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** Passes on server-sent events, and ends them on shutdown, which would otherwise wait for them. */
@Injectable()
export class EventStreams implements BeforeApplicationShutdown {
  private readonly open = new Set<() => void>();

  /** When either side closes, so does the other. */
  relay(upstream: Readable, reply: FastifyReply): Readable {
    const out = new PassThrough();
    const end = (): void => {
      this.open.delete(end);
      upstream.unpipe(out).destroy();
      out.end();
    };
    this.open.add(end);
    upstream.on('error', end).pipe(out).once('close', end);
    // The second keeps nginx and its like from holding events back.
    void reply.headers({ connection: 'close', 'x-accel-buffering': 'no' });
    return out;
  }

  beforeApplicationShutdown(): void {
    for (const end of this.open) end();
  }
}
