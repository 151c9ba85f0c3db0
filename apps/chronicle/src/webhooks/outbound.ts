import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Agent, buildConnector } from 'undici';
import { AddressGuard } from './address-guard';

export interface Post {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** Either a status or a fault. */
export interface Answer {
  readonly status?: number;
  readonly fault?: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
}

const MAX_ANSWER_BYTES = 16 * 1024;

/** An error's own message can hold the address, so only these words are kept. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^FORBIDDEN_ADDRESS$/, 'The address is private, and this host does not allow it.'],
  [/^ENOTFOUND$/, 'The name was not found in DNS.'],
  [/^ECONNREFUSED$/, 'The connection was refused.'],
  [/TIMEOUT|ETIMEDOUT/, 'It did not answer in time.'],
  [/CERT|TLS|SSL|VERIFY/, 'Its TLS certificate or handshake is not valid.'],
];

/** The one way out: guarded, with no redirect followed, and bounded in time and size. */
@Injectable()
export class Outbound implements OnApplicationShutdown {
  timeoutMs = 15_000;

  private readonly agent: Agent;

  constructor(guard: AddressGuard) {
    this.agent = new Agent({ connect: guard.around(buildConnector({ lookup: guard.lookup })) });
  }

  /** It never rejects. */
  async send({ url, headers, body }: Post): Promise<Answer> {
    const { origin, pathname, search } = new URL(url);
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      const response = await this.agent.request({
        origin,
        path: pathname + search,
        method: 'POST',
        headers: { ...headers, 'user-agent': 'Warledger' },
        body,
        signal,
      });
      return { status: response.statusCode, headers: response.headers, body: await beginningOf(response.body) };
    } catch (error) {
      const code = signal.aborted ? 'TIMEOUT' : String((error as { code?: unknown }).code);
      return {
        fault: FAULTS.find(([codes]) => codes.test(code))?.[1] ?? 'The connection failed.',
        headers: {},
        body: '',
      };
    }
  }

  /** Cuts off whatever is under way. */
  close(): Promise<void> {
    return this.agent.destroy();
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}

async function beginningOf(body: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      if ((bytes += chunk.length) >= MAX_ANSWER_BYTES) break;
    }
  } catch {
    // The status has been given, and it stands whatever becomes of the body.
  }
  return Buffer.concat(chunks).toString('utf8', 0, MAX_ANSWER_BYTES);
}
