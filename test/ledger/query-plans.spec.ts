import { mongo } from 'mongoose';
import { watchPlans } from '../support/query-plans';
import { mongoUri, newDatabasePrefix } from '../support/warledger';

// The same watch covers the Warledger that most specs share, and fails the run at its end.
it('notices a query with no index, or with one that hardly narrows it', async () => {
  const [client, name] = [await new mongo.MongoClient(mongoUri()).connect(), newDatabasePrefix()];
  const forces = client.db(name).collection('forces');
  await forces.insertMany(Array.from({ length: 300 }, (_, rank) => ({ league: 'north', rank, name: `Host ${rank}` })));
  await forces.createIndex({ league: 1, rank: 1 });

  const watch = await watchPlans(mongoUri(), [name]);
  await forces.findOne({ league: 'north', rank: 299 });
  await forces.findOne({ name: 'Host 299' });
  await forces.findOne({ league: 'north', name: 'Host 299' });
  await client.close();
  expect(await watch.stop()).toEqual([
    `${name}.forces by name: COLLSCAN`,
    `${name}.forces by league, name: IXSCAN { league: 1, rank: 1 }`,
  ]);
});
