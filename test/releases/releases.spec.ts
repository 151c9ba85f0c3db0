import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { mongo } from 'mongoose';
import { importFile } from '../../apps/cli/src/archive/import';
import { hostInOneProcess } from '../../apps/cli/src/host/one-process';
import { audit } from '../../apps/cli/src/operate/audit';
import { checkBackup } from '../../apps/cli/src/operate/check-backup';
import { restore } from '../../apps/cli/src/operate/restore';
import { hostOf, useCollections } from '../operate/support';
import { mongoUri, newDatabasePrefix, User } from '../support/warledger';

jest.setTimeout(180_000);

const FIXTURES = join(__dirname, 'fixtures');
const collections = useCollections();

// These files are frozen. A failure here needs an upcaster or a projection's next version, never new fixtures.
describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
  const file = (name: string) => join(FIXTURES, release, name);
  const stated = JSON.parse(readFileSync(file('stated.json'), 'utf8'));

  async function opensWhole(databasePrefix: string, login?: object) {
    const host = await hostInOneProcess(hostOf({ databasePrefix }));
    try {
      const reader = new User(host.url);
      if (login) await reader.post('/session', login);
      for (const [route, answer] of stated.leagues.flatMap(({ answers }: any) => Object.entries(answers))) {
        expect({ [route]: await reader.get(route) }).toMatchObject({ [route]: answer });
      }
    } finally {
      await host.stop();
    }
    const found = await audit(hostOf({ databasePrefix }));
    expect(found).toMatchObject({ faults: [], leagues: stated.leagues.length });
    expect(found.commits).toBeGreaterThanOrEqual(stated.commits);
  }

  it('opens as the databases that it left', async () => {
    const databasePrefix = newDatabasePrefix();
    const dump = mongo.BSON.EJSON.parse(brotliDecompressSync(readFileSync(file('databases.json.br'))).toString());
    await Promise.all(
      dump.map(async ({ service, collection: name, indexes, documents }: any) => {
        const collection = collections({ databasePrefix }, service, name);
        await collection.createIndexes(indexes);
        if (documents.length > 0) await collection.insertMany(documents);
      }),
    );
    await opensWhole(databasePrefix, stated.login);
  });

  it('opens as a backup', async () => {
    const databasePrefix = newDatabasePrefix();
    await restore(hostOf({ databasePrefix }), await checkBackup(file('host.backup')));
    await opensWhole(databasePrefix, stated.login);
  });

  it('opens as archives', async () => {
    const databasePrefix = newDatabasePrefix();
    const variables = { MONGODB_URI: mongoUri(), WARLEDGER_DATABASE_PREFIX: databasePrefix };
    for (const { archive } of stated.leagues) await importFile(file(archive), { data: 'unused' }, variables, () => {});
    await opensWhole(databasePrefix);
  });
});
