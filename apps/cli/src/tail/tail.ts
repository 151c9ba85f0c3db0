import { once } from 'node:events';
import { follow, type LeagueEvent } from '@warledger/client';
import { EVENT_CONTRACTS } from '@warledger/contracts';
import { closest, distance } from 'fastest-levenshtein';

export interface TailOptions {
  readonly url: string;
  readonly after?: number;
  readonly type?: readonly string[];
  readonly limit?: number;
  readonly json?: boolean;
}

const nameOf = (type: string): string => type.replace(/^warledger\.|\.v\d+$/g, '');

/** A mistyped name would print nothing for ever. */
function known(type: string): string {
  const names = [...EVENT_CONTRACTS.keys()];
  const name = names.find((each) => each.toLowerCase() === nameOf(type).toLowerCase());
  if (name) return name;
  const nearest = closest(nameOf(type), names);
  const isNear = distance(nameOf(type), nearest) <= nearest.length / 2;
  const hint = isNear ? `Did you mean ${nearest}?` : '/api/asyncapi.json lists them.';
  throw new Error(`There is no event called ${type}. ${hint}`);
}

function lineOf({ number, time, type, summary = '' }: LeagueEvent): string {
  return `${number}  ${time}  ${nameOf(type)}  ${summary}`;
}

export async function tail(league: string, { url, after, type, limit = Infinity, json }: TailOptions): Promise<void> {
  const wanted = type?.flatMap((names) => names.split(',')).map(known);
  // Whatever read our output, such as `head`, has had enough.
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));
  const events = follow(league, {
    baseUrl: url,
    apiKey: process.env.WARLEDGER_API_KEY,
    after,
    onRetry: ({ message }) => console.error(`${message} Trying again.`),
  });
  let printed = 0;
  for await (const event of events) {
    if (wanted && !wanted.includes(nameOf(event.type))) continue;
    if (!process.stdout.write(`${json ? JSON.stringify(event) : lineOf(event)}\n`)) await once(process.stdout, 'drain');
    if (++printed >= limit) return;
  }
}
