import { messageOf } from '../errors';
import { Chains } from '../inbox/chains';
import type { ReceivedEntry } from '../inbox/received';
import { commitId, ORIGIN, unseal, type Place } from '../log/commit';
import type { Entry } from '../log/feed';
import type { LogEntry } from '../log/log';
import { eventsOf, type Projection } from '../read/projection';
import { collectionOf } from '../read/rows';
import { FreshFold } from './fresh-fold';
import type { FeedName, Store } from './store';

export interface Fault {
  /** `chain`: a log is damaged. `copy`: an inbox disagrees with a log. `fold`: a read model or lookup is wrong. */
  readonly kind: 'chain' | 'copy' | 'fold' | 'parked';
  readonly service: string;
  readonly league: string;
  readonly collection: string;
  readonly detail: string;
}

interface Entries {
  readonly log: LogEntry;
  readonly inbox: ReceivedEntry;
}

/** One damaged collection would otherwise bury the rest. */
const FAULTS_PER_COLLECTION = 5;

/** Checks one league in every service. It only reads, and the services may be running. */
export class LeagueAudit {
  readonly faults: Fault[] = [];
  commits = 0;
  documents = 0;
  /** Commits that some inbox has yet to receive or deal with, counted once for each. That is lag, and no fault. */
  inTransit = 0;

  private readonly hashes = new Map<string, string[]>();

  private constructor(
    private readonly stores: readonly Store[],
    private readonly league: string,
  ) {}

  static async of(stores: readonly Store[], league: string): Promise<LeagueAudit> {
    const audit = new LeagueAudit(stores, league);
    for (const store of stores) await audit.checkLog(store);
    for (const store of stores) await audit.checkInbox(store);
    return audit;
  }

  private async checkLog(store: Store): Promise<void> {
    const hashes: string[] = [];
    this.hashes.set(store.name, hashes);
    await this.walk(store, 'log', store.target.blueprint.readModels, (entry) => {
      const { sequence } = entry;
      const [commit, previous] = [unseal(entry), sequence === 1 ? ORIGIN : hashes[sequence - 2]];
      const id = commitId({ source: store.name, position: sequence });
      hashes[sequence - 1] = entry.hash;
      this.commits++;
      if (!commit) return `${id} does not match its hash`;
      if (previous && commit.previous !== previous) return `${id} does not carry the hash of the commit before it`;
      const isFiled = commit.league === this.league && commit.stream === entry.stream && commit.key === entry.key;
      return isFiled && commitId(commit) === id ? undefined : `${id} is filed in the wrong place`;
    });
  }

  private async checkInbox(store: Store): Promise<void> {
    const [progress, parked] = [await store.progress(this.league), await store.parking.first(this.league)];
    if (parked?.reason) this.fault('parked', store, 'parked', parked.reason);
    if (progress?.failure) this.fault('parked', store, 'inbox.progress', progress.failure.reason);

    const chains = new Chains(store.sources.map((source) => [source, undefined]));
    const reached = new Map<string, number>();
    const end = await this.walk(store, 'inbox', store.target.blueprint.lookups, async (entry) => {
      const [commit, id] = [unseal(entry), commitId(entry)];
      const verdict = commit && chains.judge(commit);
      chains.extend(entry);
      reached.set(entry.source, entry.position);
      if (!verdict) return `${id} does not match its hash`;
      const logged = await this.hashAt(entry);
      if (logged !== entry.hash) return logged ? `${id} is not the commit in the log` : `${id} is not in the log`;
      return 'reason' in verdict ? verdict.reason : undefined;
    });

    const handled = progress?.sequence ?? 0;
    if (handled > end) this.fault('copy', store, 'inbox', `${handled} commits were dealt with, but it holds ${end}`);
    this.inTransit += Math.max(0, end - handled);
    for (const source of store.sources) {
      this.inTransit += Math.max(0, (this.hashes.get(source)?.length ?? 0) - (reached.get(source) ?? 0));
    }
  }

  /** Reads a feed once, for its own check and for every projection of it. Returns where it ends. */
  private async walk<Name extends FeedName>(
    store: Store,
    feed: Name,
    projections: readonly Projection[] = [],
    check: (entry: Entries[Name]) => Promise<string | undefined> | string | undefined,
  ): Promise<number> {
    const kind = feed === 'log' ? 'chain' : 'copy';
    const folds = new Set(
      await Promise.all(projections.map((each) => FreshFold.of(each, store.database, this.league))),
    );
    let end = 0;
    for await (const entry of store.entries<Entries[Name]>(feed, this.league)) {
      const gap = entry.sequence === end + 1 ? undefined : `entry ${end + 1} is missing`;
      for (const detail of [gap, await check(entry)]) {
        if (detail === undefined) continue;
        this.fault(kind, store, feed, detail);
        // A fold of damaged commits proves nothing.
        folds.clear();
      }
      end = entry.sequence;
      this.fold(store, folds, entry);
    }
    for (const fold of folds) {
      this.documents += fold.documents;
      for (const detail of fold.differences(end)) this.fault('fold', store, collectionOf(fold.projection), detail);
    }
    return end;
  }

  private fold(store: Store, folds: Set<FreshFold>, entry: Entry): void {
    let events: ReturnType<typeof eventsOf> | undefined;
    for (const fold of folds) {
      try {
        for (const event of (events ??= eventsOf(store.codec.read(entry), entry.sequence))) fold.take(event);
      } catch (error) {
        const detail = `entry ${entry.sequence} cannot be folded: ${messageOf(error)}`;
        this.fault('fold', store, collectionOf(fold.projection), detail);
        folds.delete(fold);
      }
    }
  }

  /** The log may have grown since it was read. */
  private async hashAt({ source, position }: Place): Promise<string | undefined> {
    const hashes = this.hashes.get(source) ?? [];
    const store = this.stores.find(({ name }) => name === source);
    if (store && position > hashes.length) {
      for await (const entry of store.entries('log', this.league, hashes.length))
        hashes[entry.sequence - 1] = entry.hash;
    }
    return hashes[position - 1];
  }

  private fault(kind: Fault['kind'], { name: service }: Store, collection: string, detail: string): void {
    const earlier = this.faults.filter((each) => each.service === service && each.collection === collection);
    if (earlier.length < FAULTS_PER_COLLECTION) {
      this.faults.push({ kind, service, league: this.league, collection, detail });
    }
  }
}
