import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { filter, firstValueFrom, merge, Subject, timer, type Subscription } from 'rxjs';
import { messageOf } from '../errors';
import { commitId, covers, type Positions } from '../log/commit';
import { DERIVED, isDuplicate } from '../support/mongo';
import { Pump } from '../support/pump';
import type { Intake } from './intake';
import type { ParkedLeague } from './parking';
import type { ReceivedEntry } from './received';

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
  react(entry: ReceivedEntry): Promise<void>;
  advanceLookups(league: string, sequence: number): Promise<void>;
}

const START: Progress = { sequence: 0, positions: {} };
const FAILURES_BEFORE_PARKING = 3;
/** Another replica may be the one that consumes this league, and it tells nobody. */
const POLL_MS = 50;

/** Works through what the intake has stored. It advances past a commit only once the reactions to it are recorded. */
export class Inbox {
  private readonly stored: mongo.Collection<StoredProgress>;
  private readonly known = new Map<string, Progress>();
  private readonly advanced = new Subject<string>();
  private readonly pump: Pump;
  private subscription: Subscription | undefined;

  constructor(
    database: mongo.Db,
    readonly intake: Intake,
    private readonly handler: Handler,
    logger: Logger,
  ) {
    this.stored = database.collection('inbox.progress', DERIVED);
    this.pump = new Pump('The inbox', logger, (league, failures) => this.work(league, failures));
  }

  start(): void {
    this.subscription = this.intake.received.grown.subscribe((league) => this.pump.wake(league));
  }

  async stop(): Promise<void> {
    this.subscription?.unsubscribe();
    await this.pump.stop();
  }

  async sweep(): Promise<void> {
    for (const league of await this.intake.parking.leagues()) await this.intake.retry(league);
    for (const [league, end] of await this.intake.received.sweep()) {
      if (end > (this.known.get(league)?.sequence ?? 0)) this.pump.wake(league);
    }
  }

  async progress(league: string): Promise<Progress> {
    return this.known.get(league) ?? this.refresh(league);
  }

  /** Waits until the sources that it listens to have been dealt with up to these positions. False if time ran out. */
  async reach(league: string, positions: Positions, deadline: number): Promise<boolean> {
    const wanted = Object.fromEntries(Object.entries(positions).filter(([name]) => this.intake.sources.includes(name)));
    await this.progress(league);
    while (!covers(this.known.get(league)?.positions ?? {}, wanted)) {
      if (Date.now() >= deadline || this.pump.stopped) return false;
      const woken = await firstValueFrom(merge(this.advanced.pipe(filter((name) => name === league)), timer(POLL_MS)));
      if (woken !== league) await this.refresh(league);
    }
    return true;
  }

  async parked(): Promise<ParkedLeague[]> {
    const leagues = await this.intake.parking.describe();
    for await (const { _id: league, sequence, failure } of this.stored.find({ failure: { $exists: true } })) {
      if (failure) leagues.push({ league, ...failure, waiting: (await this.intake.received.end(league)) - sequence });
    }
    return leagues;
  }

  private async work(league: string, failures: number): Promise<void> {
    const { received } = this.intake;
    let progress = await (failures > 0 ? this.refresh(league) : this.progress(league));
    while (!this.pump.stopped && progress.sequence < (await received.end(league))) {
      const page = await received.read(league, progress.sequence);
      let current = page[0];
      if (!current) throw new Error(`Entry ${progress.sequence + 1} cannot be read yet`);
      try {
        for (current of page) {
          await this.handler.react(current);
          const positions = { ...progress.positions, [current.source]: current.position };
          progress = { sequence: current.sequence, positions };
        }
        await this.advance(league, progress);
      } catch (error) {
        if (progress.sequence < current.sequence) await this.advance(league, progress);
        if (failures + 1 >= FAILURES_BEFORE_PARKING)
          await this.park(league, `${commitId(current)}: ${messageOf(error)}`);
        throw error;
      }
    }
  }

  private async advance(league: string, progress: Progress): Promise<void> {
    await this.handler.advanceLookups(league, progress.sequence);
    this.learn(league, progress);
    try {
      await this.stored.replaceOne({ _id: league, sequence: { $lt: progress.sequence } }, progress, { upsert: true });
    } catch (error) {
      // The stored progress is as far or further already.
      if (!isDuplicate(error)) throw error;
    }
  }

  private async park(league: string, reason: string): Promise<void> {
    await this.stored.updateOne(
      { _id: league },
      { $set: { 'failure.reason': reason }, $min: { 'failure.since': new Date().toISOString() }, $setOnInsert: START },
      { upsert: true },
    );
  }

  private async refresh(league: string): Promise<Progress> {
    const { sequence, positions } = (await this.stored.findOne({ _id: league })) ?? START;
    this.learn(league, { sequence, positions });
    return this.known.get(league) ?? START;
  }

  private learn(league: string, progress: Progress): void {
    if (progress.sequence <= (this.known.get(league)?.sequence ?? 0)) return;
    this.known.set(league, progress);
    this.advanced.next(league);
  }
}
