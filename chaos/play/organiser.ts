import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { createClient, ProblemError, type Client, type Schemas } from '@warledger/client';
import { commandKey } from '@warledger/ledger';
import type { Dice } from '../dice';
import { until } from '../until';
import type { Book } from './book';

export interface Venue {
  readonly url: string;
  readonly accountId: string;
  readonly apiKey: string;
  readonly book: Book;
  readonly signal: AbortSignal;
}

type Receipt = Pick<Schemas['Receipt'], 'id' | 'events'>;
type Send = (client: Client, headers: Record<string, string>) => Promise<Receipt>;

/** Shorter than the longest pause, so that some commands are sent again while their first attempt is still alive. */
const PATIENCE_MS = 8_000;
const LONGEST_PATIENCE_MS = 30_000;
const RESEND_ONE_IN = 20;
const INSIST_MS = 500;

/** The real client, which here never gives up, so that every command ends acknowledged or refused. */
export function patientClient({ url, accountId, apiKey, book, signal }: Venue): Client {
  let patienceMs = PATIENCE_MS;
  async function attempt(request: Request): Promise<Response> {
    // The client hands back an answer that settles the request, so this is how the run's end reaches its caller.
    if (signal.aborted) return new Response(null, { status: 408 });
    const [key, sentAt] = [request.headers.get('idempotency-key'), new Date().toISOString()];
    const response = await fetch(request, { signal: AbortSignal.timeout(patienceMs) }).catch((error: unknown) => {
      book.count('retries', 'no answer');
      patienceMs = LONGEST_PATIENCE_MS;
      throw error;
    });
    if (response.status < 500 && response.status !== 429) {
      patienceMs = PATIENCE_MS;
      if (key && !response.ok) book.refusedAt.set(commandKey(accountId, key), sentAt);
      return response;
    }
    book.count('retries', String(response.status));
    throw new Error(await response.text());
  }
  return createClient({ baseUrl: url, apiKey, attempts: Infinity, fetch: attempt });
}

export async function signUp(url: string): Promise<Pick<Venue, 'accountId' | 'apiKey'>> {
  const body = { email: 'warden@example.test', name: 'Chaos Warden', password: randomUUID() };
  const { response } = await createClient({ baseUrl: url }).POST('/api/v1/accounts', { body });
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  const session = createClient({ baseUrl: url, headers: { cookie } });
  const { key } = await session.post('/api/v1/me/api-keys', { body: { name: 'Chaos' } });
  return { accountId: (await session.get('/api/v1/me')).id, apiKey: key };
}

/** One device of the organiser's, which writes down every answer. */
export class Organiser {
  readonly client: Client;

  constructor(
    readonly venue: Venue,
    readonly dice: Dice,
  ) {
    this.client = patientClient(venue);
  }

  /** The id of what was made, or nothing if it was refused. Without a league, the command founds one. */
  async command(league: string | undefined, send: Send, key: string = randomUUID()): Promise<string | undefined> {
    const { book } = this.venue;
    const headers = { 'idempotency-key': key };
    const receipt = await this.unlessRefused(send(this.client, headers));
    if (!receipt) return undefined;
    book.acknowledgements.push({ league: league ?? receipt.id, events: receipt.events });

    // As when an answer is lost on its way back.
    if (this.dice.between(1, RESEND_ONE_IN) === 1) {
      const again = await this.unlessRefused(send(this.client, headers));
      book.resent.all++;
      if (!isDeepStrictEqual(again?.events, receipt.events)) book.resent.answeredDifferently++;
    }
    return receipt.id;
  }

  /** From another device, which has seen none of this one's writes and so waits for none. */
  elsewhere(): Organiser {
    return new Organiser(this.venue, this.dice);
  }

  /** For a step that the season needs. A service that is behind may refuse it for a while. */
  insist(league: string | undefined, send: Send): Promise<string> {
    const key = randomUUID();
    return until(this.venue.signal, () => this.command(league, send, key), INSIST_MS);
  }

  async unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      this.venue.signal.throwIfAborted();
      if (!(error instanceof ProblemError)) throw error;
      this.venue.book.count('refusals', error.code);
      return undefined;
    }
  }
}
