import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import type { Subscription } from 'rxjs';
import { messageOf, Unavailable } from '../errors';
import { commitId, covers, type Positions } from '../log/commit';
import { Batches } from '../support/batches';
import { DERIVED, isDuplicate } from '../support/mongo';
import { Pump } from '../support/pump';
import { within } from '../support/time';
import { Inheritance } from './inheritance';
import type { Intake } from './intake';
import type { ParkedLeague } from './parking';
import type { Dealt } from './reactor';
import type { ReceivedEntry } from './received';
import { Rests } from './rests';
import { Waiters } from './waiters';

/** How far a league's received commits have been dealt with. */
export interface Progress {
  readonly sequence: number;
  readonly positions: Positions;
}

interface StoredProgress extends Progress {
  readonly _id: string;
  readonly failure?: { readonly reason: string; readonly since: string };
}

export interface Handler {
  /** Records whatever the service does in answer to a commit. */
  react(entry: ReceivedEntry, isDealtWith: () => Promise<boolean>): Promise<Dealt>;
  advanceLookups(league: string, sequence: number): Promise<void>;
}

const START: Progress = { sequence: 0, positions: {} };
const FAILURES_BEFORE_PARKING = 3;

/** A duplicate means that the stored progress is as far or further already. */
function unlessOvertaken(error: unknown): void {
  if (!isDuplicate(error)) throw error;
}

function advancing(league: string, progress: Progress): mongo.ReplaceOneModel<StoredProgress> {
  return { filter: { _id: league, sequence: { $lt: progress.sequence } }, replacement: progress, upsert: true };
}

/** Works through what the intake has stored. It advances past a commit only once the reactions to it are recorded. */
export class Inbox {
  private readonly stored: mongo.Collection<StoredProgress>;
  private readonly known = new Map<string, Progress>();
  /** Leagues whose stored progress lags. Nothing is lost if their latest commits are dealt with again. */
  private readonly unsaved = new Set<string>();
  private readonly saves = new Batches<never>(
    () => this.store(),
    () => 0,
    Infinity,
  );
  private readonly waiters = new Waiters((leagues) => this.lookForOthers(leagues));
  private readonly rests = new Rests();
  private readonly inheritance = new Inheritance();
  private readonly pump: Pump;
  private subscription: Subscription | undefined;

  constructor(
    database: mongo.Db,
    readonly intake: Intake,
    private readonly handler: Handler,
    logger: Logger,
    /** No other replica waits to hear how far this one has come. */
    private readonly isSole: () => boolean,
  ) {
    this.stored = database.collection('inbox.progress', DERIVED);
    this.pump = new Pump('The inbox', logger, (league, failures) =>
      // Reads and local commands go on in a league that is failing.
      this.work(league, failures).finally(() => this.inheritance.waive(league)),
    );
  }

  async open(): Promise<void> {
    await this.intake.open();
    if (this.intake.sources.length > 0) this.inheritance.take(await this.intake.received.sweep());
  }

  start(): void {
    this.subscription = this.intake.received.grown.subscribe((league) => this.pump.wake(league));
  }

  async stop(): Promise<void> {
    this.subscription?.unsubscribe();
    await this.pump.stop();
    this.waiters.giveUp();
    this.rests.end();
  }

  /** A pause after a delivery, unless or until somebody waits for a commit that has yet to be delivered. */
  async rest(): Promise<void> {
    const isWanted = this.waiters.some((league, wanted) => !this.intake.hasTaken(league, wanted));
    if (!isWanted && !this.pump.stopped) await this.rests.take();
  }

  /** Stores the progress made so far. Lookups are stored only after it, so no reaction is asked again with later facts. */
  save(): Promise<void> {
    return this.saves.add([]);
  }

  /** `everyLeague` also looks at those that seem to be up to date. */
  async sweep(everyLeague: boolean = false): Promise<void> {
    for (const [league, end] of await this.intake.received.sweep()) {
      if (everyLeague || end > (this.known.get(league)?.sequence ?? 0)) this.pump.wake(league);
    }
    for (const league of await this.intake.parking.leagues()) await this.intake.retry(league);
  }

  async progress(league: string): Promise<Progress> {
    return this.known.get(league) ?? this.refresh(league);
  }

  /** How far it has come, if that includes these positions and is known without a query. */
  sequenceIfReached(league: string, positions: Positions): number | undefined {
    if (this.inheritance.pending(league)) return undefined;
    const known = this.known.get(league) ?? (this.intake.sources.length === 0 ? START : undefined);
    const has = (source: string): boolean => (known?.positions[source] ?? 0) >= (positions[source] ?? 0);
    return this.intake.sources.every(has) ? known?.sequence : undefined;
  }

  /** Waits until the sources that it listens to have been dealt with up to these positions. False if time ran out. */
  async reach(league: string, positions: Positions, deadline: number): Promise<boolean> {
    if (this.sequenceIfReached(league, positions) !== undefined) return true;
    const inherited = this.inheritance.pending(league)?.then(() => true);
    if (inherited) {
      this.pump.wake(league);
      if (this.pump.stopped || !(await within(deadline - Date.now(), inherited))) return false;
    }
    const wanted = Object.fromEntries(Object.entries(positions).filter(([name]) => this.intake.sources.includes(name)));
    if (Object.keys(wanted).length > 0 && !this.known.has(league)) await this.refresh(league);
    if (covers(this.known.get(league)?.positions ?? {}, wanted)) return true;
    if (!this.intake.hasTaken(league, wanted)) this.rests.end();
    return !this.pump.stopped && this.waiters.wait(league, wanted, deadline);
  }

  /** How many commits it has stored and has yet to deal with. */
  async lag(): Promise<number> {
    let lag = 0;
    for (const [league, end] of await this.intake.received.sweep()) {
      if (end > (this.known.get(league)?.sequence ?? 0))
        lag += Math.max(0, end - (await this.refresh(league)).sequence);
    }
    return lag;
  }

  async parked(): Promise<ParkedLeague[]> {
    const leagues = await this.intake.parking.describe();
    for await (const { _id: league, sequence, failure } of this.stored.find({ failure: { $exists: true } })) {
      if (failure) leagues.push({ league, ...failure, waiting: (await this.intake.received.end(league)) - sequence });
    }
    return leagues;
  }

  /** Reads the stored progress, which another replica may have moved. */
  async refresh(league: string): Promise<Progress> {
    const { sequence, positions } = (await this.stored.findOne({ _id: league })) ?? START;
    this.learn(league, { sequence, positions });
    return this.known.get(league) ?? START;
  }

  /** Finding commits that another replica has stored sets this one to work on them too. */
  private async lookForOthers(leagues: readonly string[]): Promise<boolean> {
    const [stored, hasGrown] = await Promise.all([
      this.stored.find({ _id: { $in: leagues } }).toArray(),
      this.intake.received.lookForMore(leagues),
    ]);
    const further = stored.filter(({ _id, sequence }) => sequence > (this.known.get(_id)?.sequence ?? 0));
    for (const { _id, sequence, positions } of further) this.learn(_id, { sequence, positions });
    return hasGrown || further.length > 0;
  }

  private async work(league: string, failures: number): Promise<void> {
    const { received } = this.intake;
    let progress = await (failures > 0 ? this.refresh(league) : this.progress(league));
    // A lookup that is new, or of a new version, starts out behind.
    await this.handler.advanceLookups(league, progress.sequence);
    while (!this.pump.stopped && progress.sequence < (await received.end(league))) {
      const page = await received.read(league, progress.sequence);
      if (page.length === 0) throw new Unavailable(`Entry ${progress.sequence + 1} cannot be read yet.`);
      await this.workThrough(page, progress, failures);
      progress = await this.progress(league);
    }
  }

  /** Stops early at shutdown, and when another replica has gone ahead. */
  private async workThrough(page: readonly ReceivedEntry[], from: Progress, failures: number): Promise<void> {
    let progress = from;
    for (const entry of page) {
      const { league, sequence, source, position } = entry;
      if (this.pump.stopped || sequence <= (this.known.get(league)?.sequence ?? 0)) return;
      const next = { sequence, positions: { ...progress.positions, [source]: position } };
      try {
        const dealt = await this.handler.react(entry, async () => (await this.refresh(league)).sequence >= sequence);
        if (failures > 0) await this.advance(league, next);
        else if (dealt !== 'unconcerned' || entry === page.at(-1)) await this.pass(league, next);
        if (dealt === 'once') await this.save();
        else if (dealt === 'repeatable' && !this.isSole()) this.save().catch(() => undefined);
      } catch (error) {
        // The commits before it count, unless the fault is a lookup's and lies among them.
        await this.advance(league, progress).catch(() => undefined);
        if (failures + 1 >= FAILURES_BEFORE_PARKING) await this.park(entry, messageOf(error));
        throw error;
      }
      progress = next;
    }
  }

  private async advance(league: string, progress: Progress): Promise<void> {
    await this.handler.advanceLookups(league, progress.sequence);
    const { filter, replacement, upsert } = advancing(league, progress);
    await this.stored.replaceOne(filter, replacement, { upsert }).catch(unlessOvertaken);
    this.unsaved.delete(league);
    this.learn(league, progress);
  }

  private async pass(league: string, progress: Progress): Promise<void> {
    await this.handler.advanceLookups(league, progress.sequence);
    this.unsaved.add(league);
    this.learn(league, progress);
  }

  private async store(): Promise<void> {
    const leagues = [...this.unsaved];
    if (leagues.length === 0) return;
    this.unsaved.clear();
    const writes = leagues.map((league) => ({ replaceOne: advancing(league, this.known.get(league) ?? START) }));
    try {
      await this.stored.bulkWrite(writes, { ordered: false }).catch(unlessOvertaken);
    } catch (error) {
      for (const league of leagues) this.unsaved.add(league);
      throw error;
    }
  }

  private async park(entry: ReceivedEntry, fault: string): Promise<void> {
    const failure = {
      $set: { 'failure.reason': `${commitId(entry)}: ${fault}` },
      $min: { 'failure.since': new Date().toISOString() },
      $setOnInsert: START,
    };
    await this.stored
      .updateOne({ _id: entry.league, sequence: { $lt: entry.sequence } }, failure, { upsert: true })
      .catch(unlessOvertaken);
  }

  private learn(league: string, progress: Progress): void {
    if (progress.sequence <= (this.known.get(league)?.sequence ?? 0)) return;
    this.known.set(league, progress);
    this.inheritance.reached(league, progress.sequence);
    this.waiters.reached(league, progress.positions);
  }
}
