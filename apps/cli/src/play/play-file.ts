import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Client } from '@warledger/client';
import { startMongo } from '@warledger/local-stack';
import { Lifetime } from '../host/lifetime';
import { setting } from '../host/servers';
import { readFileUpTo } from '../read-file';
import { play } from './play';
import { readResult } from './result';
import { resultText } from './result-text';
import { MAX_SCRIPT_BYTES, readScript } from './script/read-script';
import { signUpOrIn } from './sign-in';
import { patientClient } from './stage';

export interface PlayFileOptions {
  readonly json?: true;
  readonly url?: string;
}

export async function playFile(file: string, { json, url }: PlayFileOptions): Promise<void> {
  const script = readScript(await readFileUpTo(file, MAX_SCRIPT_BYTES));
  const result = await Lifetime.of(async (lifetime) => {
    const organiser = url === undefined ? await throwAwayOrganiser(lifetime) : keyHolderAt(url);
    return readResult(organiser, await play(script, { organiser, signal: lifetime.signal }));
  });
  if (!result) throw new Error('Play was interrupted.');
  console.log(json ? JSON.stringify(result, null, 2) : resultText(result));
}

function keyHolderAt(baseUrl: string): Client {
  const apiKey = setting('WARLEDGER_API_KEY');
  if (apiKey !== undefined) return patientClient({ baseUrl, apiKey });
  throw new Error(
    'With --url, set WARLEDGER_API_KEY to an API key. The demo keeps one in demo.json in its data folder.',
  );
}

/** It has a MongoDB of its own whatever MONGODB_URI says, so that trying a script never touches real data. */
async function throwAwayOrganiser(lifetime: Lifetime): Promise<Client> {
  const { dataDir } = await lifetime.start(() => {
    const dataDir = mkdtempSync(join(tmpdir(), 'warledger-play-'));
    return { dataDir, stop: () => rmSync(dataDir, { recursive: true, force: true }) };
  });
  const [mongo, { hostInOneProcess }] = await Promise.all([
    lifetime.start(() => startMongo({ dataDir, onProgress: console.error })),
    import('../host/one-process'),
  ]);
  const { url } = await lifetime.start(() => hostInOneProcess({ mongoUri: mongo.uri }));
  return signUpOrIn(url, {
    name: 'Organiser',
    email: 'organiser@play.invalid',
    password: randomBytes(16).toString('hex'),
  });
}
