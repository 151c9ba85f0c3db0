import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  Batches,
  DURABLE,
  Gathered,
  isDuplicate,
  Ledger,
  Pump,
  Recent,
  Turns,
  Unavailable,
  type Place,
} from '@warledger/ledger';
import { LOGGER, Runtime } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { Subject, type Subscription } from 'rxjs';
import { BEGINNING, markId, markOf, MARKS, type Head, type Mark, type StoredMark } from './marks';

/** Readers mark what they need, so a league that nobody follows is marked in bulk, this often. */
const UNFOLLOWED_MS = 400;
const MARKS_AT_ONCE = 1_000;
const REMEMBERED_LEAGUES = 10_000;

/**
 * An index of the inbox, with a mark for each commit. It is no projection, because an event's number and the digest
 * of the order each depend on all that came before. Drop its collection and it is worked out again, the same.
 */
@Injectable()
export class LeagueOrder implements OnModuleInit, OnApplicationShutdown {
  private readonly marks: mongo.Collection<StoredMark>;
  // Leagues that are marked together share their queries and writes.
  private readonly byId = new Gathered<StoredMark>(async ($in) => {
    const marks = await this.marks.find({ _id: { $in } }, { batchSize: $in.length + 1 }).toArray();
    return new Map(marks.map((mark) => [mark._id, mark]));
  });
  private readonly inserts = new Batches<StoredMark>(
    async (marks) => {
      await this.marks.insertMany(marks, { ordered: true });
    },
    () => 1,
    MARKS_AT_ONCE,
  );
  /** The id of the last mark that this replica made in each league. */
  private readonly lastMade = new Recent<string, string | undefined>(REMEMBERED_LEAGUES);
  private readonly turns = new Turns();
  private readonly waiting = new Map<string, Promise<Head>>();
  private readonly followers = new Map<string, Subject<number>>();
  private readonly unmarked = new Set<string>();
  private readonly pump: Pump;
  private timer: NodeJS.Timeout | undefined;
  private subscription: Subscription | undefined;

  constructor(
    private readonly ledger: Ledger,
    runtime: Runtime,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.marks = runtime.database.collection(MARKS, DURABLE);
    this.pump = new Pump("The league's order", logger, async (league) => {
      const end = await ledger.inbox.intake.received.end(league);
      await this.turns.run(league, async () => this.markUpTo(league, await this.lastKnown(league), end));
    });
  }

  async onModuleInit(): Promise<void> {
    await this.marks.createIndexes([
      { key: { league: 1, sequence: 1 } },
      { key: { league: 1, events: 1, sequence: 1 } },
      { key: { league: 1, tags: 1, sequence: 1 } },
      { key: { league: 1, source: 1, at: 1, sequence: 1 } },
    ]);
    const { received } = this.ledger.inbox.intake;
    this.subscription = received.grown.subscribe((league) => {
      if (this.followers.has(league)) this.pump.wake(league);
      else this.unmarked.add(league);
    });
    this.timer = setInterval(() => {
      for (const league of this.unmarked) this.pump.wake(league);
      this.unmarked.clear();
    }, UNFOLLOWED_MS);
  }

  async onApplicationShutdown(): Promise<void> {
    this.subscription?.unsubscribe();
    clearInterval(this.timer);
    await this.pump.stop();
  }

  /** Tells a listener the number of the league's latest event as it moves. Returns the function that stops it. */
  follow(league: string, listener: (events: number) => void): () => void {
    const news = this.followers.get(league) ?? new Subject();
    const subscription = news.subscribe(listener);
    this.followers.set(league, news);
    if (this.unmarked.delete(league)) this.pump.wake(league);
    return () => {
      subscription.unsubscribe();
      if (!news.observed && this.followers.get(league) === news) this.followers.delete(league);
    };
  }

  /** Where the league ends, once all that any replica has received is marked. Callers who wait together share it. */
  head(league: string): Promise<Head> {
    const head =
      this.waiting.get(league) ??
      this.turns.run(league, async () => {
        this.waiting.delete(league);
        const [received, last] = await Promise.all([this.ledger.inbox.intake.received.last(league), this.last(league)]);
        return received && received.sequence > last.sequence ? this.markUpTo(league, last, received.sequence) : last;
      });
    this.waiting.set(league, head);
    return head;
  }

  async at(league: string, { source, position }: Place): Promise<Mark | undefined> {
    return (await this.marks.findOne({ _id: markId(league, { source, position }) })) ?? undefined;
  }

  find(league: string, where: mongo.Filter<StoredMark>, sort: mongo.Sort, limit: number): Promise<Mark[]> {
    return this.marks.find({ league, ...where }, { sort, limit }).toArray();
  }

  /** The commit that holds the event with this number. */
  async holding(league: string, number: number): Promise<Mark | undefined> {
    return (await this.find(league, { events: { $gte: number } }, { events: 1, sequence: 1 }, 1))[0];
  }

  private async last(league: string): Promise<Head> {
    return (await this.find(league, {}, { sequence: -1 }, 1))[0] ?? BEGINNING;
  }

  /** If another replica has gone further, the next insert finds that out. */
  private async lastKnown(league: string): Promise<Head> {
    const id = this.lastMade.get(league);
    const [mark] = id === undefined ? [] : await this.byId.get([id]);
    return mark ?? this.last(league);
  }

  private async markUpTo(league: string, from: Head, sequence: number): Promise<Head> {
    let head = from;
    while (head.sequence < sequence) head = await this.markPage(league, head);
    this.followers.get(league)?.next(head.events);
    return head;
  }

  private async markPage(league: string, from: Head): Promise<Head> {
    const page = await this.ledger.inbox.intake.received.read(league, from.sequence);
    if (page.length === 0) throw new Unavailable(`Entry ${from.sequence + 1} cannot be read yet.`);
    const commits = page.map((entry) => this.ledger.codec.read(entry));
    const causes = commits.flatMap(({ cause }) => (cause ? [markId(league, cause)] : []));
    const earlier = causes.length > 0 ? await this.byId.get(causes) : [];
    const known = new Map(earlier.flatMap((mark) => (mark ? [[mark._id, mark] as const] : [])));

    let head = from;
    const marks = commits.map((commit) => {
      const cause = commit.cause ? known.get(markId(league, commit.cause)) : undefined;
      const mark = Object.assign(markOf(commit, head, cause), { _id: markId(league, commit) });
      known.set(mark._id, mark);
      return (head = mark);
    });
    try {
      await this.inserts.add(marks);
      this.lastMade.set(league, marks.at(-1)?._id);
      return head;
    } catch (error) {
      // Another replica stored the same marks first, for this league or another in the batch.
      if (!isDuplicate(error)) throw error;
      this.lastMade.set(league, undefined);
      return this.last(league);
    }
  }
}
