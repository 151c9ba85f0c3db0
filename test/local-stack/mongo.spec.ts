import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMongo, startReplicaSet } from '@warledger/local-stack';
import { mongo } from 'mongoose';
import { pidOf } from '../../libs/local-stack/src/processes/identity';
import { inAnotherProcess, occupy, stoppedAfterTest, temporaryFolder } from './support';

async function withForces<T>(uri: string, use: (forces: mongo.Collection) => Promise<T>) {
  const client = await mongo.MongoClient.connect(uri, { writeConcern: { w: 'majority', journal: true } });
  try {
    return await use(client.db('league').collection('forces'));
  } finally {
    await client.close();
  }
}

const enlist = (uri: string, name: string) => withForces(uri, (forces) => forces.insertOne({ name }));
const enlisted = (uri: string) => withForces(uri, (forces) => forces.distinct('name'));
const portOf = (uri: string) => Number(new URL(uri).port);

describe('a local MongoDB', () => {
  it('keeps its data and its address across a restart, and refuses a second start meanwhile', async () => {
    const dataDir = temporaryFolder();
    const first = await stoppedAfterTest(startMongo({ dataDir }));
    await enlist(first.uri, 'Ashen Host');
    await expect(startMongo({ dataDir })).rejects.toThrow(`Another Warledger (process ${process.pid})`);
    await first.stop();

    const second = await stoppedAfterTest(startMongo({ dataDir }));
    expect(second.uri).toBe(first.uri);
    expect(await enlisted(second.uri)).toEqual(['Ashen Host']);
  });

  it('loses no acknowledged write when it is killed and its old port is then taken', async () => {
    const dataDir = temporaryFolder();
    const first = await stoppedAfterTest(startMongo({ dataDir }));
    await enlist(first.uri, 'Ashen Host');
    process.kill(pidOf(readFileSync(join(dataDir, 'mongodb/server.pid'), 'utf8')), 'SIGKILL');
    expect(await first.exited).toMatchObject({ signal: 'SIGKILL' });
    await first.stop();
    await occupy(portOf(first.uri));

    const second = await stoppedAfterTest(startMongo({ dataDir }));
    await enlist(second.uri, 'Brass Choir');
    expect(await enlisted(second.uri)).toEqual(['Ashen Host', 'Brass Choir']);
  });

  it('starts straight after the Warledger that had the folder was killed', async () => {
    const dataDir = temporaryFolder();
    const killed = inAnotherProcess(`console.log((await stack.startMongo(${JSON.stringify({ dataDir })})).uri)`);
    await enlist(await killed.nextLine(), 'Ashen Host');
    await killed.kill();

    const { uri } = await stoppedAfterTest(startMongo({ dataDir }));
    expect(await enlisted(uri)).toEqual(['Ashen Host']);
  });
});

describe('a replica set of three', () => {
  it('elects another primary when one is killed, and takes the member back', async () => {
    const set = await stoppedAfterTest(startReplicaSet({ dataDir: temporaryFolder(), members: 3, testCommands: true }));
    await enlist(set.uri, 'Ashen Host');
    const killed = await set.primary();
    await killed.kill();

    expect((await set.primary()).host).not.toBe(killed.host);
    await killed.restart();
    await withForces(set.uri, (forces) => forces.insertOne({ name: 'Brass Choir' }, { writeConcern: { w: 3 } }));
    expect(await enlisted(killed.uri)).toEqual(['Ashen Host', 'Brass Choir']);
  });
});
