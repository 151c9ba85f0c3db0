import { Ledger, type Transport } from '@warledger/ledger';
import { createLogger, databaseName, eventVocabulary } from '@warledger/platform';
import { LOGGING_SERVICES } from '@warledger/contracts';
import { services } from '../../apps/cli/src/host/services';
import { compare, millisecondsOf, type Comparison } from '../support/figures';
import { seeded } from '../support/seeded';
import type { Bench } from '../support/stack';

/** Every read model of every service that keeps a log, for the usual league, against a scan of those logs. Services go side by side. */
export async function rebuild(bench: Bench): Promise<Comparison> {
  const { prefix } = await seeded(bench, 'usual');
  const parts = LOGGING_SERVICES.map((name) => {
    const { blueprint } = services[name];
    const connection = bench.connection.useDb(databaseName(prefix, name));
    const vocabulary = { ...eventVocabulary, ...blueprint.vocabulary };
    // It is never started, so it needs no transport.
    const wiring = { connection, transport: {} as Transport, transportName: '', logger: createLogger() };
    const log = connection.getClient().db(connection.name).collection<{ body: string }>('log');
    return { log, newLedger: () => new Ledger({ ...blueprint, lookups: [], vocabulary }, wiring) };
  });

  let events = 0;
  for (const { log } of parts) {
    for await (const { body } of log.find()) events += (JSON.parse(body) as { events: unknown[] }).events.length;
  }
  const rateOfAll = async (job: (part: (typeof parts)[number]) => Promise<unknown>): Promise<number> => {
    const elapsed = await millisecondsOf(() => Promise.all(parts.map(job)));
    return (events * 1000) / elapsed;
  };
  return compare(bench.rounds, 'events/s', {
    ours: () => rateOfAll(({ newLedger }) => newLedger().rebuild()),
    baseline: () =>
      rateOfAll(async ({ log }) => {
        for await (const { body } of log.find({}, { sort: { league: 1, sequence: 1 } }))
          if (!body) throw new Error('A commit is empty');
      }),
  });
}
