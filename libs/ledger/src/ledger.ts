import { setTimeout as pause } from 'node:timers/promises';
import type { Connection } from 'mongoose';
import type { Logger } from 'pino';
import { consumerOf, type Blueprint } from './blueprint';
import { Refusal } from './errors';
import { Answers } from './inbox/answers';
import { Inbox } from './inbox/inbox';
import { Intake } from './inbox/intake';
import { Reactor } from './inbox/reactor';
import { Codec } from './log/codec';
import type { Commit, Message, Positions } from './log/commit';
import { PAGE_ENTRIES } from './log/feed';
import { Log } from './log/log';
import { Vault } from './log/vault';
import { eventsIn, type Logged, type Projection } from './read/projection';
import type { ReadModel, Source } from './read/read-model';
import { ReadModels, type RebuildProgress } from './read/read-models';
import { Saves, type Save } from './read/saves';
import { onElection } from './support/mongo';
import { Pump } from './support/pump';
import { repeat, within } from './support/time';
import { Alarm } from './timers';
import { Relay } from './transport/relay';
import type { Transport } from './transport/transport';
import { streamOf, type Command, type Decider, type Sender } from './write/decider';
import { Draft, headAt } from './write/draft';
import { replay } from './write/league-writer';
import { Streams, type StreamState } from './write/streams';
import { Writer } from './write/writer';

export interface Wiring {
  /** To the service's own database. */
  readonly connection: Connection;
  readonly transport: Transport;
  /** Each transport has its own checkpoints, so a new one is sent the whole log. */
  readonly transportName: string;
  /** Given when the transport stores straight into this service's inbox. */
  readonly intake?: Intake;
  readonly logger: Logger;
  readonly sweepMs?: number;
  readonly writeTimeoutMs?: number;
}

/** Commits that one replica of a service has yet to publish, to receive, and to deal with once received. */
export interface Lag {
  readonly relay: number;
  /** Undefined if the transport cannot say. */
  readonly transport: number | undefined;
  readonly inbox: number;
}

const SWEEP_MS = 5_000;
const RETIRE_MS = 60_000;
const TIMER_MS = 1_000;
const WRITE_TIMEOUT_MS = 15_000;
const BACKLOG_MS = 1_500;
const SAGA_POLL_MS = 10;

/** One service's log, and everything that follows from it. */
export class Ledger {
  readonly log: Log;
  readonly vault: Vault;
  readonly inbox: Inbox;
  readonly codec: Codec;

  private readonly streams: Streams;
  private readonly writer: Writer;
  private readonly answers: Answers;
  private readonly readModels: ReadModels;
  private readonly lookups: ReadModels;
  private readonly stops: (() => Promise<void> | void)[] = [];
  private relay: Relay | undefined;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly wiring: Wiring,
  ) {
    const { connection, logger } = wiring;
    const database = connection.getClient().db(connection.name);
    const log = (this.log = new Log(database));
    const vault = (this.vault = new Vault(database));
    const codec = (this.codec = new Codec(blueprint.name, blueprint.vocabulary));
    const streams = (this.streams = new Streams(log, codec, (...stream) => this.readModels.snapshotOf(...stream)));
    this.answers = new Answers(log);
    const store = { source: blueprint.name, log, vault, streams, codec };
    this.writer = new Writer(store, logger, wiring.writeTimeoutMs ?? WRITE_TIMEOUT_MS);

    const intake = wiring.intake ?? new Intake(database, blueprint.listensTo ?? [], logger);
    const own: Source = { feed: log, end: (league) => log.end(league), latestEnd: (league) => log.end(league) };
    const handled: Source = {
      feed: intake.received,
      end: async (league) => (await this.inbox.progress(league)).sequence,
      latestEnd: async (league) => (await this.inbox.refresh(league)).sequence,
      beforeSaving: () => this.inbox.save(),
    };
    this.readModels = new ReadModels(blueprint.readModels ?? [], connection, own, codec);
    this.lookups = new ReadModels(blueprint.lookups ?? [], connection, handled, codec);
    const isSole = (): boolean => this.isSole;
    const { lookups, answers } = this;
    const reactor = new Reactor(blueprint.reaction, { ledger: this, lookups, answers, isSole, logger });
    const handler = { react: reactor.react.bind(reactor), advanceLookups: lookups.reach.bind(lookups) };
    this.inbox = new Inbox(database, intake, handler, logger, isSole);
  }

  get name(): string {
    return this.blueprint.name;
  }

  get reactsTo(): readonly string[] {
    return this.blueprint.reaction?.to ?? [];
  }

  private get isSole(): boolean {
    return this.wiring.transport.isSole?.(consumerOf(this.blueprint)) ?? false;
  }

  /** Undefined if it does not subscribe to the transport. */
  private get consumer(): string | undefined {
    return this.wiring.intake || this.inbox.intake.sources.length === 0 ? undefined : consumerOf(this.blueprint);
  }

  async start(): Promise<void> {
    const { connection, transport, transportName, logger, sweepMs = SWEEP_MS } = this.wiring;
    const { intake } = this.inbox;
    await Promise.all([this.log, this.vault, this.inbox, this.readModels, this.lookups].map((part) => part.open()));

    const database = connection.getClient().db(connection.name);
    const relay = new Relay(transportName, database, this.log, transport.publish.bind(transport), logger);
    this.relay = relay;
    const projector = new Pump('A read model', logger, (league) => this.readModels.catchUp(league));
    const projecting = this.log.grown.subscribe((league) => projector.wake(league));
    this.inbox.start();
    if (this.consumer) transport.subscribe(this.consumer, intake.receive.bind(intake), () => this.inbox.rest());

    // A failover or a crash of MongoDB can undo the latest folds, which this replica remembers as done.
    let elections = 1;
    let refolded = 0;
    const parts = [this.readModels, this.lookups];
    const alarms = (this.blueprint.timers ?? []).map((timer) => new Alarm(timer, this, logger));
    const saves = new Saves(
      () => this.saves(),
      () => this.isSole,
    );
    this.stops.push(
      onElection(connection.getClient(), () => {
        elections++;
        for (const models of parts) models.forget();
      }),
      ...alarms.map((alarm) => repeat(TIMER_MS, logger, () => alarm.ring())),
      repeat(sweepMs, logger, async () => {
        const term = elections;
        const ends = await this.log.sweep();
        if (refolded < term) for (const league of ends.keys()) projector.wake(league);
        await Promise.all([relay.sweep(ends), this.inbox.sweep(refolded < term)]);
        refolded = term;
      }),
      repeat(RETIRE_MS, logger, () => {
        for (const models of parts) models.retire();
        return Promise.resolve();
      }),
      repeat(
        () => saves.roundMs,
        logger,
        () => saves.step(),
        () => saves.steps,
      ),
      () => this.inbox.stop(),
      () => this.writer.close(),
      () => projecting.unsubscribe(),
      () => projector.stop(),
      () => this.save().catch((error: unknown) => logger.warn({ err: error }, 'Some commits will be folded again')),
      () => relay.stop(),
      () => parts.forEach((models) => models.forget()),
    );
  }

  /** Leaves the transport and the connection to whoever opened them. */
  async stop(): Promise<void> {
    for (const stop of this.stops.splice(0)) await stop();
  }

  /** Resolves with the durable commit, which is the first one if the key was used before. Rejects with a Refusal. */
  execute(command: Command): Promise<Commit> {
    return this.writer.execute(command);
  }

  /** The commit that this request made before, if any. Ask before refusing anything outside a decider. */
  async recall(sender: Sender): Promise<Commit | undefined> {
    await this.log.barrier();
    const entry = (await this.log.withKeys(sender.league, [sender.key])).get(sender.key);
    const outcome = entry && replay(this.codec, entry, sender);
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  /** Decides a command against today's state and writes nothing. */
  async preview<State>(command: Command): Promise<{ commit: Commit; before: StreamState<State>; after: State }> {
    const last = await this.log.last(command.league);
    const draft = new Draft(this.name, headAt(last && this.codec.read(last)), this.streams, this.codec);
    const { state, position } = await draft.stateOf(command);
    const before = { state: state as State, position };
    const commit = await draft.decide(command);
    if (commit instanceof Refusal) throw commit;
    return { commit, before, after: (await draft.stateOf(command)).state as State };
  }

  /** A stream's state now, or as it stood at a position of this service's log. */
  async stateOf<Rules, State, Input extends Message, Event extends Message>(
    decider: Decider<Rules, State, Input, Event>,
    league: string,
    id: string,
    position?: number,
  ): Promise<StreamState<State>> {
    const upTo = position ?? (await this.log.end(league));
    return (await this.streams.load(league, decider, id, upTo)) as StreamState<State>;
  }

  /** A stream's commits, all of them or up to a position. */
  async historyOf<Rules, State, Input extends Message, Event extends Message>(
    decider: Decider<Rules, State, Input, Event>,
    league: string,
    id: string,
    position: number = Number.MAX_SAFE_INTEGER,
  ): Promise<Commit<Event, Input>[]> {
    return (await this.streams.history(league, streamOf({ decider, id }), position)) as Commit<Event, Input>[];
  }

  /** The events in a stretch of this service's log, if this replica wrote them all lately. It makes no query. */
  recentEvents(league: string, after: number, upTo: number): Logged[] | undefined {
    const page = upTo - after > PAGE_ENTRIES ? [] : this.log.fresh(league, after, upTo);
    return after + page.length < upTo ? undefined : page.flatMap((entry) => eventsIn(entry, this.codec));
  }

  /** The documents of one of the blueprint's read models or lookups. */
  read<Doc, Event extends Message>(projection: Projection<Doc, Event>): ReadModel<Doc> {
    const model = this.readModels.all.get(projection) ?? this.lookups.all.get(projection);
    if (!model) throw new Error(`${projection.name} is not in the blueprint of ${this.name}`);
    return model as ReadModel<Doc>;
  }

  /** Waits until reads here reflect these positions and all that this replica has written. False if time ran out. */
  async catchUp(league: string, positions: Positions, timeoutMs: number): Promise<boolean> {
    if (this.isCaughtUp(league, positions)) return true;
    const work = async (): Promise<boolean> => {
      const received = await this.inbox.reach(league, positions, Date.now() + timeoutMs);
      // Another replica may have been the one that wrote.
      const own = positions[this.name] ?? 0;
      const written =
        own === 0 || (await this.log.end(league)) >= own || ((await this.log.last(league))?.sequence ?? 0) >= own;
      await Promise.all([this.readModels.catchUp(league), this.lookups.catchUp(league)]);
      return received && written;
    };
    return (await within(timeoutMs, work())) ?? false;
  }

  /** Waits until the read models reflect its own log. A reaction may ask this, but would block its own `catchUp`. */
  foldOwnLog(league: string): Promise<void> {
    return this.readModels.catchUp(league);
  }

  /** How far this service's log goes in answer to these positions, once it has dealt with them. */
  async consequencesOf(league: string, positions: Positions, timeoutMs: number): Promise<number | undefined> {
    const deadline = Date.now() + timeoutMs;
    if (!(await this.inbox.reach(league, positions, deadline))) return undefined;
    const causes = Object.entries(positions).filter(([source]) => this.inbox.intake.sources.includes(source));
    const reactions = await Promise.all(
      (this.blueprint.reaction ? causes : []).map(([source, position]) =>
        this.answers.latest(league, { source, position }),
      ),
    );
    let furthest = 0;
    for (const { stream, sequence } of reactions.flat()) {
      const settled = await this.settled(league, stream, sequence, deadline);
      if (settled === undefined) return undefined;
      furthest = Math.max(furthest, settled);
    }
    return furthest;
  }

  /** Rebuilds every read model and lookup. It fires no reaction. */
  async rebuild(progress?: (part: 'read models' | 'lookups') => RebuildProgress): Promise<void> {
    await this.readModels.rebuild(progress?.('read models'));
    await this.lookups.rebuild(progress?.('lookups'));
  }

  async lag(): Promise<Lag> {
    const backlog =
      this.consumer === undefined ? 0 : this.wiring.transport.backlog?.(this.consumer).catch(() => undefined);
    const transport = await within(BACKLOG_MS, Promise.resolve(backlog));
    return { relay: (await this.relay?.lag()) ?? 0, transport, inbox: await this.inbox.lag() };
  }

  /** Tries a parked league again, first dropping a parked copy if one is named. Returns what it has of each source. */
  async retry(league: string, discard?: string): Promise<Positions> {
    const { intake } = this.inbox;
    await (discard === undefined ? intake.retry(league) : intake.discard(league, discard));
    if (this.consumer) this.wiring.transport.redeliver?.(this.consumer, league);
    return intake.positions(league);
  }

  /** Publishes again what follows a position of this service's log. */
  resend(league: string, after: number): void {
    this.relay?.resend(league, after);
  }

  /** Stores what has been folded in memory. This happens by itself at intervals, and before any search. */
  async save(): Promise<void> {
    const saves = this.saves().map((save) => save());
    // One that fails holds up no other.
    await Promise.allSettled(saves);
    await Promise.all(saves);
  }

  private saves(): Save[] {
    return [() => this.inbox.save(), ...this.readModels.saves(), ...this.lookups.saves()];
  }

  private isCaughtUp(league: string, positions: Positions): boolean {
    const [written, handled] = [this.log.knownEnd(league), this.inbox.sequenceIfReached(league, positions)];
    if (handled === undefined || (written ?? 0) < (positions[this.name] ?? 0)) return false;
    return this.readModels.hasReached(league, written) && this.lookups.hasReached(league, handled);
  }

  /** The first position, from this one on, at which the stream holds nothing back. */
  private async settled(league: string, stream: string, from: number, deadline: number): Promise<number | undefined> {
    const saga = this.blueprint.sagas?.find(({ kind }) => stream.startsWith(`${kind}/`));
    if (!saga) return from;
    for (let upTo = from; ; upTo = (await this.log.last(league))?.sequence ?? from) {
      const { state, position } = await this.streams.load(league, saga, stream.slice(saga.kind.length + 1), upTo);
      if (!saga.isWaiting?.(state)) return position;
      if (Date.now() >= deadline) return undefined;
      await pause(SAGA_POLL_MS);
    }
  }
}
