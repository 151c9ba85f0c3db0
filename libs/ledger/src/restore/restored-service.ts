import type { Connection, mongo } from 'mongoose';
import { consumerOf, type Blueprint } from '../blueprint';
import { Refusal } from '../errors';
import { Received, type ReceivedEntry } from '../inbox/received';
import { Codec } from '../log/codec';
import type { CommitBody, Place, Positions } from '../log/commit';
import type { Feed } from '../log/feed';
import { Log, type LogEntry } from '../log/log';
import { Vault, type Deposit } from '../log/vault';
import type { KeptCommit } from '../operate/order-of-record';
import type { Projection } from '../read/projection';
import { ReadModels } from '../read/read-models';
import { DURABLE } from '../support/mongo';
import type { SealedCommit } from '../transport/transport';
import type { Command, Decider } from '../write/decider';
import { Draft, headAt } from '../write/draft';
import { Streams } from '../write/streams';
import { Holds } from './holds';

export interface RestoreTarget {
  readonly blueprint: Blueprint;
  /** To the service's own database. */
  readonly connection: Connection;
}

/** One service's share of a restoration: its log, inbox, vault and read models. */
export class RestoredService {
  readonly name: string;
  readonly consumer: string;
  readonly holds: Holds;
  readonly vault: Vault;
  /** Where its log ends. */
  position = 0;

  private readonly database: mongo.Db;
  private readonly log: Log;
  private readonly received: Received;
  private readonly codec: Codec;
  private unwritten = { log: [] as LogEntry[], inbox: [] as ReceivedEntry[], vault: [] as Deposit[] };
  private sequence = 0;
  private lastCause: Place | null = null;

  constructor(
    private readonly target: RestoreTarget,
    private readonly league: string,
  ) {
    const { blueprint, connection } = target;
    const database = (this.database = connection.getClient().db(connection.name));
    this.name = blueprint.name;
    this.consumer = consumerOf(blueprint);
    this.holds = new Holds(database);
    this.log = new Log(database);
    this.received = new Received(database);
    this.vault = new Vault(database);
    this.codec = new Codec(blueprint.name, blueprint.vocabulary);
  }

  async open(): Promise<void> {
    await Promise.all([this.log.open(), this.received.open(), this.vault.open()]);
  }

  async hasCommits(): Promise<boolean> {
    const firsts = ['log', 'inbox'].map((name) => this.collection(name).findOne({ league: this.league }));
    return (await Promise.all(firsts)).some(Boolean);
  }

  async wipe(): Promise<void> {
    for (const name of ['log', 'inbox', 'vault']) await this.collection(name).deleteMany({ league: this.league });
    await this.collection('inbox.progress').deleteOne({ _id: this.league });
    await this.collection('relays').deleteMany({ _id: { $regex: `/${this.league}$` } });
  }

  add(commit: CommitBody, { hash, body, fingerprint }: KeptCommit): void {
    const { league, source, position, stream, key } = commit;
    if (this.target.blueprint.listensTo?.includes(source)) {
      this.unwritten.inbox.push({ league, sequence: ++this.sequence, source, position, hash, body });
    }
    if (source !== this.name) return;
    this.unwritten.log.push({
      league,
      sequence: position,
      stream,
      key,
      hash,
      body,
      ...(fingerprint && { fingerprint }),
    });
    this.position = position;
    this.lastCause = commit.cause ?? this.lastCause;
  }

  keep(deposit: Deposit): void {
    this.unwritten.vault.push(deposit);
  }

  async flush(): Promise<void> {
    const { log, inbox, vault } = this.unwritten;
    this.unwritten = { log: [], inbox: [], vault: [] };
    await this.vault.keep(this.league, vault);
    await this.log.append(log);
    await this.received.append(inbox);
  }

  /** Decides a command on top of what has been flushed. Gives nothing if it leads to no event. */
  async decide(command: Command): Promise<SealedCommit | undefined> {
    const last = await this.log.at(this.league, this.position);
    const streams = new Streams(this.log, this.codec);
    const draft = new Draft(this.name, headAt(last && this.codec.read(last)), streams, this.codec);
    const commit = await draft.decide(command);
    if (commit instanceof Refusal) throw commit;
    for (const deposit of draft.deposits) this.keep(deposit);
    return commit.events.length > 0 ? draft.entries[0] : undefined;
  }

  /** For a league that has been released. */
  async stateOf(decider: Decider, id: string): Promise<unknown> {
    const streams = new Streams(this.log, this.codec);
    return (await streams.load(this.league, decider, id, await this.log.end(this.league))).state;
  }

  /**
   * Reactions resume at the last cause that the log records. That one may have been answered in only some of its
   * streams, so it is put again, and the keys of the answers already made keep them from being made twice.
   */
  async setProgress(): Promise<void> {
    const { league, lastCause } = this;
    const { reaction, listensTo = [] } = this.target.blueprint;
    const resumeAt = reaction && ((lastCause && (await this.received.at(league, lastCause)))?.sequence ?? 1);
    const sequence = resumeAt ? resumeAt - 1 : this.sequence;
    const ends = await Promise.all(listensTo.map((source) => this.received.lastFrom(league, source, sequence)));
    const positions: Positions = Object.fromEntries(ends.flatMap((end) => (end ? [[end.source, end.position]] : [])));
    await this.collection('inbox.progress').replaceOne({ _id: league }, { sequence, positions }, { upsert: true });
  }

  /** Spares a relay from handing on commits that every inbox was given directly. */
  async setRelay(name: string, sequence: number): Promise<void> {
    await this.collection('relays').replaceOne({ _id: `${name}/${this.league}` }, { sequence }, { upsert: true });
  }

  /** Folds the read models first, so that the service never shows the league as it was part of the way through. */
  async release(): Promise<void> {
    if (!(await this.holds.on(this.league))) return;
    const { readModels = [], lookups = [] } = this.target.blueprint;
    const last = await this.collection('log').findOne({ league: this.league }, { sort: { sequence: -1 } });
    const progress = await this.collection('inbox.progress').findOne({ _id: this.league });
    await this.fold(readModels, this.log, last?.sequence ?? 0);
    await this.fold(lookups, this.received, progress?.sequence ?? 0);
    await this.holds.release(this.league);
  }

  private async fold(projections: readonly Projection[], feed: Feed, upTo: number): Promise<void> {
    const end = (): Promise<number> => Promise.resolve(upTo);
    const models = new ReadModels(projections, this.target.connection, { feed, end, latestEnd: end }, this.codec);
    await models.open();
    await models.catchUp(this.league);
    for (const save of models.saves()) await save();
  }

  private collection(
    name: string,
  ): mongo.Collection<{ _id: string; league?: string; sequence: number; positions?: Positions }> {
    return this.database.collection(name, DURABLE);
  }
}
