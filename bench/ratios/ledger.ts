import { randomUUID } from 'node:crypto';
import { Ledger, order, upsert, type Decider, type Projection, type Transport } from '@warledger/ledger';
import { createLogger } from '@warledger/platform';
import { compare, rateOf, upTo, type Comparison } from '../support/figures';
import { withScratch, type Bench } from '../support/stack';
import { bareInserts } from './bare-inserts';

interface Gain {
  readonly type: 'Gain';
  readonly data: { readonly unitId: string; readonly xp: number };
}

const LEAGUES = 16;

const unit: Decider<undefined, number, Gain, Gain> = {
  kind: 'unit',
  initial: 0,
  decide: (_rules, _xp, gain) => [gain],
  evolve: (xp, { data }) => xp + data.xp,
};

const totals: Projection<number, Gain> = {
  name: 'totals',
  version: 1,
  project: ({ data }) => [upsert(data.unitId, 0, (xp) => xp + data.xp)],
};

/** The relay runs, but nobody listens: delivery is part of `http` and `propagation`. */
const nowhere: Transport = {
  publish: () => Promise.resolve(),
  subscribe: () => undefined,
  isConnected: () => true,
  close: () => Promise.resolve(),
};

export function ledger(bench: Bench): Promise<Comparison> {
  return withScratch(bench, async (prefix) => {
    const connection = bench.connection.useDb(`${prefix}-units`);
    const wiring = { connection, transport: nowhere, transportName: 'nowhere', logger: createLogger() };
    const units = new Ledger({ name: 'units', readModels: [totals] }, wiring);
    const gain = (caller: number): Promise<unknown> => {
      const input: Gain = { type: 'Gain', data: { unitId: `unit${caller}`, xp: 1 } };
      const sender = { league: `league${caller % LEAGUES}`, actor: { accountId: 'bench' }, key: randomUUID() };
      return units.execute({ ...order(unit, { id: input.data.unitId, rules: undefined, input }), ...sender });
    };
    const fold = async (): Promise<void> => {
      await Promise.all(upTo(LEAGUES).map((league) => units.catchUp(`league${league}`, {}, 60_000)));
      await units.save();
    };
    await units.start();
    try {
      return await compare(bench.rounds, 'commands/s', {
        ours: () => rateOf(bench.seconds, gain, fold),
        baseline: () => bareInserts(bench, prefix),
      });
    } finally {
      await units.stop();
    }
  });
}
