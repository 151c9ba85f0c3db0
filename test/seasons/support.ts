import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { databaseName } from '@warledger/platform';
import { mongo } from 'mongoose';
import type { Host } from '../../apps/cli/src/host/one-process';
import { play } from '../../apps/cli/src/play/play';
import { readResult } from '../../apps/cli/src/play/result';
import { readScript } from '../../apps/cli/src/play/script/read-script';
import { patientClient } from '../../apps/cli/src/play/stage';
import { mongoUri, signUp } from '../support/warledger';

const fixtures = join(__dirname, 'fixtures');

export const SEASONS = readdirSync(fixtures).flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? []);
export const fileOf = (season: string) => join(fixtures, `${season}.json`);

export async function newApiKey(url: string): Promise<string> {
  return (await (await signUp(url, 'Olive')).post('/me/api-keys', { name: 'Tests' })).key;
}

export async function playAt(baseUrl: string, file: Buffer) {
  const organiser = patientClient({ baseUrl, apiKey: await newApiKey(baseUrl) });
  return readResult(organiser, await play(readScript(file), { organiser }));
}

const mapValues = (record: object, map: (value: any) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

/** A result may say more than is expected, and list names in any order. It may not have a unit too many. */
export function expectResultOf(season: string, result: any) {
  const expected = JSON.parse(readFileSync(join(fixtures, `${season}.expected.json`), 'utf8'));
  const inOrder = (force: any) => ({
    ...force,
    unitNames: Object.keys(force.units).sort(),
    units: mapValues(force.units, (unit) => ({
      ...unit,
      honours: unit.honours.toSorted(),
      scars: unit.scars.toSorted(),
    })),
  });
  expect({ ...result, forces: mapValues(result.forces, inOrder) }).toMatchObject({
    refused: expected.refused,
    forces: mapValues(expected.forces, inOrder),
    standings: mapValues(expected.standings, (row) => ({ ...row, elo: expect.closeTo(row.elo, 1) })),
  });
}

/** Empties every read model and lookup of every service, rebuilds them, and compares them with what they were. */
export async function expectRebuildsToEqualLive({ host, databasePrefix }: { host: Host; databasePrefix: string }) {
  const client = await mongo.MongoClient.connect(mongoUri());
  try {
    for (const [service, { ledger }] of host.services) {
      const all = await client.db(databaseName(databasePrefix, service)).collections();
      const models = all.filter(({ collectionName }) => /\.v\d+$/.test(collectionName));
      const documents = { value: { $exists: true } };
      // `build` names the rebuild that wrote a document, and is no part of it.
      const read = () =>
        Promise.all(models.map((model) => model.find(documents).project({ build: 0 }).sort({ _id: 1 }).toArray()));

      for (const league of await leaguesOf(host)) await ledger.catchUp(league, {}, 30_000);
      await ledger.save();
      const live = await read();
      expect({ service, isEmpty: live.flat().length === 0 }).toEqual({ service, isEmpty: false });
      await Promise.all(models.map((model) => model.deleteMany(documents)));
      await ledger.rebuild();
      expect({ service, models: await read() }).toEqual({ service, models: live });
    }
  } finally {
    await client.close();
  }
}

async function leaguesOf(host: Host) {
  return (await host.services.get('league')!.ledger.log.sweep()).keys();
}
