import { createParser } from 'eventsource-parser';
import type { EventsByName } from './events';
import { problemIn, ProblemError, Unreachable } from './problem';
import { pause, type Send } from './retry';
import type { Schemas } from './types';

/** Checking `type` tells TypeScript what `data` holds. A newer Warledger may send types that are not listed. */
export type LeagueEvent = {
  [Name in keyof EventsByName]: Omit<Schemas['CloudEvent'], 'type' | 'data'> & {
    type: `warledger.${Name}.v${number}`;
    data: EventsByName[Name];
  };
}[keyof EventsByName];

export interface FollowOptions {
  /** Warledger's origin. A page that Warledger serves may leave it out. */
  readonly baseUrl?: string;
  /** A public league needs none. */
  readonly apiKey?: string;
  /** The number of the last event seen. 0 is the beginning. Without it, events start from now. */
  readonly after?: number;
  /** Ends the loop, without an error. */
  readonly signal?: AbortSignal;
  /** Told of each failure that will be tried again. If it throws, so does the loop. */
  readonly onRetry?: (error: Error) => void;
  /** How long a silent connection is trusted. Warledger sends something every 15 seconds. */
  readonly silenceMs?: number;
  readonly fetch?: Send;
}

interface Cursor {
  after: number | undefined;
}

const SILENCE_MS = 45_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 10_000;
const LONGEST_ASKED_MS = 300_000;

const isPassing = (status: number): boolean => status >= 500 || status === 408 || status === 429;

/**
 * A league's events, in order and once each, for as long as the loop runs. It reconnects by itself, and throws a
 * `ProblemError` only if it is refused, as when its key is revoked.
 */
export async function* follow(league: string, options: FollowOptions = {}): AsyncGenerator<LeagueEvent, void> {
  const { baseUrl = '', apiKey, signal = new AbortController().signal, silenceMs = SILENCE_MS } = options;
  const send = options.fetch ?? ((request: Request) => fetch(request));
  const url = `${baseUrl.replace(/\/+$/, '')}/api/v1/leagues/${encodeURIComponent(league)}/events/stream`;
  const headers = { accept: 'text/event-stream', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const cursor: Cursor = { after: options.after };
  const isStopped = (): boolean => signal.aborted;

  for (let failures = 0; !isStopped(); failures++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    const query = cursor.after === undefined ? '' : `?after=${cursor.after}`;
    const request = new Request(url + query, { headers, signal: connection.signal });
    const patiently = <T>(work: Promise<T>): Promise<T> => {
      const timer = setTimeout(hangUp, silenceMs);
      return work.finally(() => clearTimeout(timer));
    };
    let askedMs = 0;
    signal.addEventListener('abort', hangUp);
    try {
      const response = await patiently(send(request));
      askedMs = Math.min(1000 * (Number(response.headers.get('retry-after')) || 0), LONGEST_ASKED_MS);
      if (!response.body || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
        throw await patiently(problemIn(response));
      }
      const reader = (response.body as ReadableStream<Uint8Array>).getReader();
      for await (const event of eventsIn(() => patiently(reader.read()), cursor)) {
        failures = 0;
        yield event;
        if (isStopped()) return;
      }
      failures = 0;
    } catch (error) {
      if (isStopped()) return;
      if (error instanceof ProblemError && !isPassing(error.status)) throw error;
      options.onRetry?.(
        error instanceof ProblemError ? error : new Unreachable(new URL(request.url).origin, undefined, error),
      );
    } finally {
      signal.removeEventListener('abort', hangUp);
      hangUp();
    }
    const backoffMs = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (1 + Math.random() / 2);
    await pause(Math.max(askedMs, backoffMs), signal);
  }
}

/** It reads on only when asked, so a slow loop holds back the server and not the memory of either. */
async function* eventsIn(read: () => Promise<{ value?: Uint8Array }>, cursor: Cursor): AsyncGenerator<LeagueEvent> {
  const messages: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => messages.push(data) });
  const decoder = new TextDecoder();
  let opening = '';
  for (let { value } = await read(); value; { value } = await read()) {
    const text = decoder.decode(value, { stream: true });
    if (cursor.after === undefined) {
      // A stream opens with the number that it starts after. That has no data, so the parser would not report it.
      const start = /^id: (\d+)\n/m.exec((opening += text))?.[1];
      if (start !== undefined) cursor.after = Number(start);
    }
    parser.feed(text);
    for (const message of messages.splice(0)) {
      const event = JSON.parse(message) as LeagueEvent;
      cursor.after = event.number;
      yield event;
    }
  }
}
