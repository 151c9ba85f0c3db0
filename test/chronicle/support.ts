import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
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

export async function download(user: User, path: string) {
  const response = await open(user, path);
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}: ${body}`);
  return body;
}

/** Gives a function that saves a file in a folder of this spec's own, and answers with its path. */
export function useFiles() {
  let folder: string;
  beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'warledger-archives-'))));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (content: string | Buffer) => {
    const file = join(folder, randomUUID());
    writeFileSync(file, content);
    return file;
  };
}
