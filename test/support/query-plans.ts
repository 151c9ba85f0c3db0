import { mongo } from 'mongoose';

/** Reading a whole collection, or many more documents than a query gives or changes. */
const WASTEFUL = {
  $or: [
    { planSummary: 'COLLSCAN', 'command.filter': { $ne: {} } },
    { op: 'query', $expr: { $gt: ['$docsExamined', { $add: [200, { $multiply: [10, '$nreturned'] }] }] } },
  ],
};

/** Has MongoDB note every wasteful query on these databases. `stop` tells what they were. */
export async function watchPlans(uri: string, databases: readonly string[]) {
  const client = await new mongo.MongoClient(uri).connect();
  for (const name of databases) await client.db(name).command({ profile: 1, filter: WASTEFUL });
  return {
    async stop() {
      const found = new Set<string>();
      for (const name of databases) {
        await client.db(name).command({ profile: 0, filter: 'unset' });
        for await (const { ns, planSummary, command } of client.db(name).collection('system.profile').find()) {
          const filter = command.filter ?? command.q ?? command.query ?? command.pipeline?.[0]?.$match ?? {};
          if (!ns.endsWith('system.profile')) found.add(`${ns} by ${Object.keys(filter).join(', ')}: ${planSummary}`);
        }
      }
      await client.close();
      return [...found];
    },
  };
}
