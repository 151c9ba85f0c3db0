import { get, type IncomingMessage } from 'node:http';
import type { User } from '../support/warledger';

/** Opens a route as a raw stream, as a browser or curl would. */
export function open(user: User, path: string, headers: object = {}) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    const options = { headers: { ...user.headers, 'warledger-positions': user.positions, ...headers }, agent: false };
    get(`${user.url}/api/v1${path}`, options, resolve).on('error', reject);
  });
}

export async function follow(user: User, path: string, headers: object = {}) {
  const response = await open(user, path, headers);
  const feed = {
    response,
    text: '',
    ended: new Promise((resolve) => response.on('end', resolve)),
    events: () => [...feed.text.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)].map(([, , data]) => JSON.parse(data)),
    numbers: () => feed.events().map(({ number }) => number),
    close: () => response.destroy(),
  };
  response.setEncoding('utf8').on('data', (chunk) => (feed.text += chunk));
  return feed;
}

export async function allEvents(user: User, path: string, limit = 500) {
  const all: any[] = [];
  for (let after = 0; after !== null;) {
    const { events, next } = await user.get(`${path}/events?after=${after}&limit=${limit}`);
    all.push(...events);
    after = next;
  }
  return all;
}

export const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
