import { LRUCache } from 'lru-cache';
import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import { commitId, unseal, type Commit, type Positions } from '../log/commit';
import { Batches } from '../support/batches';
import { isDuplicate } from '../support/mongo';
import { Pace } from '../support/pace';
import { Recent } from '../support/recent';
import { Turns } from '../support/turns';
import type { SealedCommit } from '../transport/transport';
import { Chains, type Verdict } from './chains';
import { Parking, type Parked } from './parking';
import { Received, type ReceivedEntry } from './received';

interface Gate {
  readonly chains: Chains;
  sequence: number;
  parked: boolean;
}

type Obstacle = Extract<Verdict, { reason: string }>;

const CACHED_LEAGUES = 2_000;
const REMEMBERED_HASHES = 5_000;
const SLOW_BATCH_MS = 8;
const BATCH_BYTES = 4 * 1024 * 1024;

/** The inbox's door: it checks each commit against its chain and stores it before the transport moves on. */
export class Intake {
  readonly received: Received;
  readonly parking: Parking;

  private readonly gates = new LRUCache<string, Gate>({ max: CACHED_LEAGUES });
  /** Two relays send most commits twice. Knowing the second copy saves asking whether it differs from the first. */
  private readonly stored = new Recent<string, true>(REMEMBERED_HASHES);
  private readonly turns = new Turns();
  /** Across leagues. One league's duplicate fails the others too, and each then starts again from what is stored. */
  private readonly appends: Batches<ReceivedEntry>;

  constructor(
    database: mongo.Db,
    readonly sources: readonly string[],
    private readonly logger: Logger,
  ) {
    this.received = new Received(database);
    this.appends = new Batches(
      (entries) => this.received.append(entries),
      ({ body }) => body.length,
      BATCH_BYTES,
      new Pace(SLOW_BATCH_MS),
    );
    this.parking = new Parking(database);
  }

  async open(): Promise<void> {
    await Promise.all([this.received.open(), this.parking.open()]);
  }

  receive(league: string, commits: readonly SealedCommit[]): Promise<void> {
    return this.atGate(league, async (gate) => {
      const { rest } = gate.parked ? { rest: commits } : await this.admit(league, gate, commits);
      if (rest.length === 0) return;
      // What looks like a gap may be only this replica's old news, so it is judged once more as the store stands.
      await this.parking.add(league, rest);
      await this.release(league, await this.loadGate(league));
    });
  }

  /** Lets parked commits in if what they lacked has arrived. */
  retry(league: string): Promise<void> {
    return this.atGate(league, async () => this.release(league, await this.loadGate(league)));
  }

  /** Drops a parked commit that an operator has found to be damaged or forged. The true one must still arrive. */
  async discard(league: string, arrivalId: string): Promise<void> {
    await this.parking.remove(league, arrivalId);
    await this.retry(league);
  }

  /** Whether this replica has let these positions in, or is about to. */
  hasTaken(league: string, positions: Positions): boolean {
    return this.gates.peek(league)?.chains.covers(positions) ?? false;
  }

  /** How far each source's commits have been let in. */
  async positions(league: string): Promise<Positions> {
    const lasts = this.sources.map(async (source) => {
      const last = await this.received.lastFrom(league, source, Number.MAX_SAFE_INTEGER);
      return [source, last?.position ?? 0] as const;
    });
    return Object.fromEntries(await Promise.all(lasts));
  }

  private atGate(league: string, job: (gate: Gate) => Promise<void>): Promise<void> {
    return this.turns.run(league, async () => {
      for (;;) {
        try {
          await job(this.gates.get(league) ?? (await this.loadGate(league)));
          return;
        } catch (error) {
          this.gates.delete(league);
          // A duplicate means that another replica stored first.
          if (!isDuplicate(error)) throw error;
        }
      }
    });
  }

  private async loadGate(league: string): Promise<Gate> {
    const sequence = (await this.received.last(league))?.sequence ?? 0;
    const links = await Promise.all(
      this.sources.map(async (source) => [source, await this.received.lastFrom(league, source, sequence)] as const),
    );
    const gate = { chains: new Chains(links), sequence, parked: (await this.parking.first(league)) !== undefined };
    this.gates.set(league, gate);
    return gate;
  }

  /** Stores commits up to the first that does not fit, and returns that one and those after it. */
  private async admit(
    league: string,
    gate: Gate,
    commits: readonly SealedCommit[],
  ): Promise<{ rest: readonly SealedCommit[]; obstacle?: Obstacle }> {
    const entries = new Map<string, ReceivedEntry>();
    let obstacle: Obstacle | undefined;
    let taken = 0;
    for (const { hash, body } of commits) {
      const commit = unseal({ hash, body });
      if (commit?.league !== league) {
        obstacle = { is: 'wrong', reason: 'A commit does not match its hash or its league' };
        break;
      }
      const verdict = gate.chains.judge(commit);
      if (verdict.is === 'next') {
        const { source, position } = commit;
        entries.set(commitId(commit), { league, sequence: ++gate.sequence, source, position, hash, body });
        gate.chains.extend(commit);
      } else if (verdict.is === 'seen' && !this.stored.get(hash)) {
        obstacle = await this.findFork(commit, entries);
      } else if ('reason' in verdict) {
        obstacle = verdict;
      }
      if (obstacle) break;
      taken++;
    }
    if (entries.size > 0) await this.appends.add([...entries.values()]);
    for (const { hash } of entries.values()) this.stored.set(hash, true);
    return { rest: commits.slice(taken), obstacle };
  }

  private async findFork(commit: Commit, unstored: ReadonlyMap<string, ReceivedEntry>): Promise<Obstacle | undefined> {
    const earlier = unstored.get(commitId(commit)) ?? (await this.received.at(commit.league, commit));
    if (earlier?.hash === commit.hash) return undefined;
    return { is: 'wrong', reason: `${commitId(commit)} arrived twice with different hashes` };
  }

  /** Works through the parked commits in arrival order, bringing forward only those that an earlier one needs. */
  private async release(league: string, gate: Gate): Promise<void> {
    const wanted: Parked[] = [];
    for (;;) {
      const next = wanted.pop() ?? (await this.parking.first(league));
      gate.parked = next !== undefined;
      if (!next) return;

      const { obstacle } = await this.admit(league, gate, [next]);
      if (!obstacle) {
        await this.parking.remove(league, next._id);
        continue;
      }
      wanted.push(next);
      const needed = obstacle.is === 'early' ? await this.parking.first(league, obstacle.needs) : undefined;
      if (!needed || wanted.some(({ _id }) => _id === needed._id)) {
        const first = wanted[0] ?? next;
        if (first.reason !== obstacle.reason) this.logger.error({ league }, `League parked: ${obstacle.reason}`);
        return this.parking.blame(first, obstacle.reason);
      }
      wanted.push(needed);
    }
  }
}
