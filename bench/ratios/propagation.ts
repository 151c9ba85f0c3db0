import { setTimeout as pause } from 'node:timers/promises';
import { DURABLE, KafkaTransport } from '@warledger/ledger';
import { createLogger } from '@warledger/platform';
import { Caller } from '../support/caller';
import { compare, inParallel, millisecondsOf, nth, percentile, upTo, type Comparison } from '../support/figures';
import { foundLeague, opponentsIn, reportOf, type League } from '../support/league';
import { megabytesOfServices, withBroker, withHost, withScratch, type Bench } from '../support/stack';

export interface Propagation extends Comparison {
  readonly serviceMegabytes: Readonly<Record<string, number>>;
}

const PER_SECOND = 20;

/** Jobs begin on a fixed beat, whether or not earlier ones have ended. */
async function p99AtPace(count: number, job: (index: number) => Promise<unknown>): Promise<number> {
  const timed = upTo(count).map(async (index) => {
    await pause((index * 1000) / PER_SECOND);
    return millisecondsOf(() => job(index));
  });
  return percentile(await Promise.all(timed), 0.99);
}

/** One side reports beforehand. The clock runs from the confirmation until that card and the standings show it. */
function confirmations(league: League, organiser: Caller, count: number): () => Promise<number> {
  const { path } = league;
  let played = 0;
  const victories = new Map<string, number>();
  return async () => {
    const battles: { battleId: string; forceId: string }[] = [];
    await inParallel(count, 8, async (index) => {
      const sides = opponentsIn(league, played++);
      const [winner, loser] = [nth(sides, 0), nth(sides, 1)];
      const forces = [
        { forceId: winner.forceId, vp: 60, report: reportOf(winner, index) },
        { forceId: loser.forceId, vp: 40 },
      ];
      const { id } = await organiser.again().post(`${path}/battles`, { size: 'incursion', forces }, 'wait=60');
      battles[index] = { battleId: id, forceId: winner.forceId };
    });
    return p99AtPace(count, async (index) => {
      const [caller, { battleId, forceId }] = [organiser.again(), nth(battles, index)];
      const wins = (victories.get(forceId) ?? 0) + 1;
      victories.set(forceId, wins);
      await caller.post(`${path}/battles/${battleId}/confirmation`);
      const [cards, row] = await Promise.all([
        caller.get<{ victories: number }>(`${path}/cards/${forceId}`),
        caller.get<{ standing: { wins: number } }>(`${path}/standings/${forceId}`),
      ]);
      if (cards.victories < wins || row.standing.wins < wins) throw new Error(`${battleId} does not show`);
    });
  };
}

/** A durable insert, a trip through Kafka, and a second insert by whoever consumes it. */
function roundTrips(bench: Bench, prefix: string, transport: KafkaTransport, count: number): () => Promise<number> {
  const collection = bench.connection.getClient().db(`${prefix}-bare`).collection('trips', DURABLE);
  const waiting = new Map<string, () => void>();
  transport.subscribe('baseline', async (_league, records) => {
    await collection.insertMany(records.map(({ body }) => ({ body })));
    for (const { hash } of records) waiting.get(hash)?.();
  });
  let sent = 0;
  return () =>
    p99AtPace(count, async () => {
      const record = { hash: String(sent++), body: '{}' };
      const arrived = new Promise<void>((resolve) => waiting.set(record.hash, resolve));
      await collection.insertOne({ ...record });
      await Promise.all([transport.publish('league', [record]), arrived]);
    });
}

export function propagation(bench: Bench): Promise<Propagation> {
  const count = PER_SECOND * bench.seconds * 2;
  return withBroker(bench, async (brokers) => {
    const transport = new KafkaTransport({ brokers, topic: 'bare', clientId: 'bench', logger: createLogger() });
    try {
      return await withScratch(bench, (prefix) =>
        withHost(bench, { prefix, kafka: brokers.join(',') }, async (host) => {
          const organiser = await Caller.signUp(host.origin);
          const ours = confirmations(await foundLeague(organiser, bench.players), organiser, count);
          const baseline = roundTrips(bench, prefix, transport, count);
          const comparison = await compare(bench.rounds, 'ms at p99', { ours, baseline });
          return { ...comparison, serviceMegabytes: megabytesOfServices(host) };
        }),
      );
    } finally {
      await transport.close();
    }
  });
}
