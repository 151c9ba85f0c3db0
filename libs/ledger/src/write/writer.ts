import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Unavailable } from '../errors';
import type { Commit } from '../log/commit';
import { isDuplicate } from '../support/mongo';
import { Pace } from '../support/pace';
import type { Command } from './decider';
import type { Draft } from './draft';
import { LeagueWriter, type Store } from './league-writer';

/** While one batch waits for the journal, the other is being decided. */
const LANES = 2;
/** With the limit on a draft's size, this keeps a batch within one MongoDB message, which is retried as a whole. */
const LEAGUES_PER_BATCH = 12;
const MAX_WAITING = 10_000;
const IDLE_LEAGUES = 2_000;
const SLOW_BATCH_MS = 20;
const RETRY_MS = 100;

/** Group commit: commands that wait together are written in one ordered insert. */
export class Writer {
  /** Leagues with commands waiting. One is either in `ready` or in a batch, never in two places. */
  private readonly active = new Map<string, LeagueWriter>();
  private readonly ready: LeagueWriter[] = [];
  private readonly idle = new LRUCache<string, LeagueWriter>({ max: IDLE_LEAGUES });
  private readonly lanes = new Set<Promise<void>>();
  private readonly pace = new Pace(SLOW_BATCH_MS);
  private waiting = 0;
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly logger: Logger,
    private readonly timeoutMs: number,
  ) {}

  execute(command: Command): Promise<Commit> {
    if (this.closed) return Promise.reject(new Unavailable('The service is shutting down.'));
    if (this.waiting >= MAX_WAITING) return Promise.reject(new Unavailable('Too many changes are waiting.'));

    return new Promise((resolve, reject) => {
      let answered = false;
      const answer = (outcome: Commit | Error): void => {
        if (answered) return;
        answered = true;
        this.waiting--;
        clearTimeout(timer);
        if ('hash' in outcome) resolve(outcome);
        else reject(outcome);
      };
      const timer = setTimeout(
        () => answer(new Unavailable('The database has not confirmed this change, which may still be recorded.')),
        this.timeoutMs,
      );
      this.waiting++;
      this.activate(command.league).enqueue({ command, answer, answered: () => answered });
      this.fillLanes();
    });
  }

  /** Lets the batches in flight finish, and turns the rest away. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.lanes);
    for (const writer of this.active.values()) writer.abandon();
  }

  private activate(league: string): LeagueWriter {
    let writer = this.active.get(league);
    if (!writer) {
      writer = this.idle.get(league) ?? new LeagueWriter(league, this.store);
      this.active.set(league, writer);
      this.ready.push(writer);
    }
    return writer;
  }

  private release(writer: LeagueWriter): void {
    if (writer.hasWork()) {
      this.ready.push(writer);
    } else {
      this.active.delete(writer.league);
      this.idle.set(writer.league, writer);
    }
    this.fillLanes();
  }

  private fillLanes(): void {
    if (this.closed || this.ready.length === 0 || this.lanes.size >= LANES) return;
    const lane: Promise<void> = this.writeBatch().finally(() => {
      this.lanes.delete(lane);
      this.fillLanes();
    });
    this.lanes.add(lane);
  }

  private async writeBatch(): Promise<void> {
    await this.pace.gather();
    const began = performance.now();
    // Even shares, so that no batch is much smaller than the others.
    const batch = this.ready.splice(0, Math.ceil(this.ready.length / Math.ceil(this.ready.length / LEAGUES_PER_BATCH)));
    this.fillLanes();

    const drafts = new Map<LeagueWriter, Draft>();
    await Promise.all(
      batch.map((writer) =>
        writer.draft().then(
          (draft) => drafts.set(writer, draft),
          (error: unknown) => this.retryLater(writer, error),
        ),
      ),
    );

    const entries = [...drafts.values()].flatMap((draft) => draft.entries);
    const failure = await this.store.log.append(entries).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    this.pace.wrote(entries.length, began);

    await Promise.all(
      [...drafts].map(([writer, draft]) =>
        (failure ? writer.failed(draft, failure.error) : writer.written(draft)).then(
          () =>
            failure && !isDuplicate(failure.error) ? this.retryLater(writer, failure.error) : this.release(writer),
          (error: unknown) => this.retryLater(writer, error),
        ),
      ),
    );
  }

  private retryLater(writer: LeagueWriter, error: unknown): void {
    this.logger.warn({ err: error, league: writer.league }, 'A write failed and will be tried again');
    void pause(RETRY_MS).then(() => this.release(writer));
  }
}
