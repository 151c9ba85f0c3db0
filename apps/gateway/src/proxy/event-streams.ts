import { PassThrough, Transform, type Readable } from 'node:stream';
import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Credentials } from '../accounts/credentials';
import { AppDoor } from '../apps/app-door';
import { bearerOf } from '../door/bearer';
import { Quotas } from '../door/quotas';

const IDLE_CHECK_MS = 1_000;

/** Passes on server-sent events, and ends them on shutdown, which would otherwise wait for them. */
@Injectable()
export class EventStreams implements BeforeApplicationShutdown {
  private readonly open = new Set<() => void>();

  constructor(
    private readonly apps: AppDoor,
    private readonly credentials: Credentials,
    private readonly quotas: Quotas,
  ) {}

  /** When either side closes, so does the other. */
  relay(upstream: Readable, reply: FastifyReply): Readable {
    const { request } = reply;
    try {
      this.quotas.placeOf(request.raw, reply.raw)?.becomeStream();
    } catch (error) {
      upstream.destroy();
      throw error;
    }
    const end = (): void => {
      this.open.delete(end);
      upstream.unpipe(out).destroy();
      out.end();
    };
    const key = bearerOf(request);
    const out = key ? whileHeld(() => this.holderOf(request, key), end) : new PassThrough();
    this.open.add(end);
    upstream.on('error', end).pipe(out).once('close', end);
    // The second keeps nginx and its like from holding events back.
    void reply.headers({ connection: 'close', 'x-accel-buffering': 'no' });
    return out;
  }

  beforeApplicationShutdown(): void {
    for (const end of this.open) end();
  }

  private holderOf(request: FastifyRequest, key: string): Promise<object | undefined> {
    return this.apps.isApp(request) ? this.apps.holderOf(request) : this.credentials.holderOf('key', key);
  }
}

/** Asks after the key before each chunk, so that nothing passes once a revocation is acknowledged, and while idle. */
function whileHeld(holder: () => Promise<object | undefined>, end: () => void): Transform {
  let held = true;
  const check = async (): Promise<boolean> => {
    if (!(await holder().catch(() => undefined))) held = false;
    if (!held) end();
    return held;
  };
  const idle = setInterval(() => void check(), IDLE_CHECK_MS);
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) => void check().then((may) => done(null, may ? chunk : undefined)),
  }).once('close', () => clearInterval(idle));
}
