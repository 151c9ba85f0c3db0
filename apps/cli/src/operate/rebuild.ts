import { leaguesIn } from '@warledger/ledger';
import { marksIn, wrongMarks } from '../../../chronicle/src/order/wrong-marks';
import { withDatabases, type Watch, type Whereabouts } from './databases';

/** Folds every read model and lookup again, aside, and swaps it in. Reads and writes go on, and no reaction fires. */
export function rebuild(host: Whereabouts, only?: string, { progress, signal }: Watch = {}): Promise<string[]> {
  return withDatabases(host, async ({ stores, chronicle }) => {
    const chosen = stores.filter(({ name }) => only === undefined || name === only);
    if (chosen.length === 0) throw new Error(`--service must be one of ${stores.map(({ name }) => name).join(', ')}.`);
    // Side by side, so that one folds while MongoDB writes for another.
    const rebuilds = chosen.map((store) =>
      store.rebuild((part) => (done, total) => {
        signal?.throwIfAborted();
        progress?.(`Rebuilding the ${part} of ${store.name}: commit ${done} of ${total}`);
      }),
    );
    await Promise.allSettled(rebuilds);
    await Promise.all(rebuilds);
    for (const league of chosen.includes(chronicle) ? await leaguesIn([chronicle]) : []) {
      signal?.throwIfAborted();
      for await (const { _id, ...mark } of wrongMarks(chronicle, league)) {
        await marksIn(chronicle).replaceOne({ _id }, mark, { upsert: true });
      }
    }
    return chosen.map(({ name }) => name);
  });
}
