import { randomUUID } from 'node:crypto';
import {
  ChronicleTransport,
  Ledger,
  ORIGIN,
  seal,
  sha256,
  upsert,
  type Blueprint,
  type Command,
  type CommitBody,
  type Decider,
  type Projection,
  type SealedCommit,
  type Transport,
  type Wiring,
} from '@warledger/ledger';
import { createConnection } from 'mongoose';
import { pino } from 'pino';
import { mendDriver } from '../../libs/platform/src/service/mend-driver';

export const silent = pino({ level: 'silent' });
export const newLeague = () => `league-${randomUUID()}`;

/** A purse of points that never goes below zero. */
export const purse: Decider<unknown, number, any, any> = {
  kind: 'purse',
  initial: 0,
  decide: (_rules, points, { data }) =>
    points + data.by < 0
      ? { refused: { code: 'too-few', detail: `It has ${points}` } }
      : [{ type: 'Changed', data: { ...data } }],
  evolve: (points, { data }) => points + data.by,
};

export const orderFor = (id: string, by: number, more: object = {}) => ({
  decider: purse,
  id,
  rules: {},
  input: { type: 'Change', data: { id, by, ...more } },
});

export function change(league: string, by: number, key: string = randomUUID(), id = 'a', more: object = {}): Command {
  return { ...orderFor(id, by, more), league, key, actor: { accountId: 'ada' } };
}

export const pointsOf = async (ledger: Ledger, league: string, id = 'a') =>
  (await ledger.stateOf(purse, league, id, (await ledger.log.last(league))?.sequence ?? 0)).state;

/** Lists the changes to each purse, so that one skipped, doubled or out of order shows. */
export const statements = (name = 'statements', version = 1): Projection<number[], any> => ({
  name,
  version,
  hot: true,
  project: ({ type, data }) => (type === 'Changed' ? [upsert<number[]>(data.id, [], (all) => [...all, data.by])] : []),
});

/** A commit as another service would publish it. */
export function foreign(league: string, position: number, previous?: SealedCommit, parts: Partial<CommitBody> = {}) {
  return seal({
    format: 1,
    source: 'till',
    league,
    position,
    stream: 'purse/a',
    input: { type: 'Change', version: 1, data: {} },
    events: [{ type: 'Changed', version: 1, data: { id: 'a', by: position } }],
    actor: { accountId: 'ada' },
    at: '2026-01-01T00:00:00.000Z',
    key: `key-${position}`,
    correlation: { source: 'till', position },
    cause: null,
    previous: previous?.hash ?? ORIGIN,
    ...parts,
  });
}

/** A league's first commits from the till. Each changes purse `a` by its position. */
export function chain(league: string, length: number) {
  const commits: SealedCommit[] = [];
  while (commits.length < length) commits.push(foreign(league, commits.length + 1, commits.at(-1)));
  return commits;
}

/** Keeps what a relay publishes, and delivers nothing. */
export class Outbox implements Transport {
  isDown = false;
  private readonly sent: [string, SealedCommit][] = [];

  async publish(league: string, commits: readonly SealedCommit[]) {
    if (this.isDown) throw new Error('The transport is down');
    for (const commit of commits) this.sent.push([league, commit]);
  }
  of = (league: string) => this.sent.filter(([name]) => name === league).map(([, commit]) => commit);
  hashes = (league: string) => [...new Set(this.of(league).map(({ hash }) => hash))];
  subscribe() {}
  isConnected = () => !this.isDown;
  async close() {}
}

/** Starts ledgers, each on a connection of its own, and stops them after the test. Those of one name are replicas. */
export function useLedgers(uri = () => process.env.WARLEDGER_TEST_MONGODB_URI!) {
  let prefix: string;
  const stops: (() => Promise<void>)[] = [];
  beforeEach(() => void (prefix = `t${randomUUID().slice(0, 8)}`));
  afterEach(async () => {
    for (const stop of stops.splice(0).reverse()) await stop();
  });

  async function connect(name: string) {
    const appName = randomUUID();
    const options = { appName, dbName: `${prefix}-${name}`, monitorCommands: true };
    mendDriver();
    const connection = await createConnection(uri(), options).asPromise();
    stops.push(() => connection.close());
    return { appName, connection, database: connection.getClient().db(connection.name) };
  }

  async function start(blueprint: Blueprint, wiring: Partial<Wiring> = {}) {
    const { appName, connection, database } = await connect(blueprint.name);
    const outbox = new Outbox();
    const defaults = { connection, transport: outbox, transportName: 'test', logger: silent, sweepMs: 100 };
    const ledger = new Ledger(blueprint, { ...defaults, ...wiring });
    stops.push(() => ledger.stop());
    await ledger.start();
    return Object.assign(ledger, { outbox, appName, database, client: connection.getClient() });
  }

  async function chronicle(sources: string[]) {
    const transport = await ChronicleTransport.open((await connect('chronicle')).database, sources, silent, 100);
    stops.push(() => transport.close());
    return transport;
  }
  return { start, chronicle };
}

export type Started = Awaited<ReturnType<ReturnType<typeof useLedgers>['start']>>;

/** The commits as MongoDB holds them, after checking that they have no gap and that each hash holds. */
export async function wholeLog({ database }: Started, league: string) {
  const stored = await database.collection('log').find({ league }).sort({ sequence: 1 }).toArray();
  return stored.map(({ sequence, hash, body }, index): CommitBody<any, any> & { hash: string } => {
    const commit = JSON.parse(body);
    const previous = stored[index - 1]?.hash ?? ORIGIN;
    expect([sequence, commit.position, commit.previous, hash]).toEqual([index + 1, index + 1, previous, sha256(body)]);
    return { ...commit, hash };
  });
}

export const outcomeOf = (pending: Promise<unknown>) =>
  pending.then(
    () => 'accepted',
    (error) => error.code ?? error.constructor.name,
  );
