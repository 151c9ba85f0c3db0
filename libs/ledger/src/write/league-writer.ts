import { mongo } from 'mongoose';
import { messageOf, Refusal, Unavailable } from '../errors';
import type { Codec } from '../log/codec';
import type { Commit } from '../log/commit';
import type { Log, LogEntry } from '../log/log';
import type { Vault } from '../log/vault';
import { isDuplicate } from '../support/mongo';
import type { Command, Sender } from './decider';
import { Draft, headAt, type Head } from './draft';
import type { Streams } from './streams';

export interface Pending {
  readonly command: Command;
  /** True once the caller has an answer, if only that time ran out. */
  readonly answered: () => boolean;
  readonly answer: (outcome: Commit | Error) => void;
}

export interface Store {
  readonly source: string;
  readonly log: Log;
  readonly vault: Vault;
  readonly streams: Streams;
  readonly codec: Codec;
}

const DRAFT_COMMANDS = 256;
const DRAFT_BYTES = 512 * 1024;

/** The answer to a request whose key is already in the log. */
export function replay(codec: Codec, entry: LogEntry, sender: Sender): Commit | Refusal {
  if (entry.fingerprint === sender.fingerprint) return codec.read(entry);
  return new Refusal('idempotency-key-reused', 'This Idempotency-Key was already used for a different request.');
}

/** A decider that throws fails its own command. Trouble with the database fails the draft, which is tried again. */
function faultOfTheCommand(error: unknown): Error {
  if (error instanceof mongo.MongoError) throw error;
  return error instanceof Error ? error : new Error(messageOf(error), { cause: error });
}

/** One league's share of a batch: it drafts, and then answers by what became of the write. */
export class LeagueWriter {
  /** Commands stay here until they are answered, so a lost race simply drafts them again. */
  private queue: Pending[] = [];
  private head: Head | undefined;
  private outcomes = new Map<Pending, Commit | Error>();
  /** Commits whose write failed in a way that leaves open whether they will land. */
  private doubtful: readonly LogEntry[] = [];

  constructor(
    readonly league: string,
    private readonly store: Store,
  ) {}

  enqueue(pending: Pending): void {
    this.queue.push(pending);
  }

  hasWork(): boolean {
    this.queue = this.queue.filter((pending) => !pending.answered());
    // A doubt is settled now, or its commits would land whenever the league is next written to.
    return this.queue.length > 0 || this.doubtful.length > 0;
  }

  async draft(): Promise<Draft> {
    const { source, streams, codec, vault } = this.store;
    await this.settleDoubt();
    const draft = new Draft(source, (this.head ??= await this.readHead()), streams, codec);
    const keys = new Set<string>();
    this.outcomes = new Map();
    for (const pending of this.queue.slice(0, DRAFT_COMMANDS)) {
      if (draft.bytes > DRAFT_BYTES) break;
      // The same request twice at once: the second waits a turn, and then finds the first in the log.
      if (keys.has(pending.command.key)) continue;
      keys.add(pending.command.key);
      this.outcomes.set(pending, await draft.decide(pending.command).catch(faultOfTheCommand));
    }
    await vault.keep(this.league, draft.deposits);
    return draft;
  }

  /** After a clean reply from a majority. */
  async written(draft: Draft): Promise<void> {
    this.head = draft.head;
    this.store.streams.remember(this.league, draft.base.position, draft.head.position, draft.states);

    const refused: [Pending, Error][] = [];
    for (const [pending, outcome] of this.outcomes) {
      if ('hash' in outcome) pending.answer(outcome);
      else refused.push([pending, outcome]);
    }
    if (refused.length === 0) return;

    // A write proves that the state was current. Without one, another replica may have moved on.
    const current = draft.entries.length > 0 || (await this.isCurrent(draft.base));
    await this.answerRepeats(refused.map(([pending]) => pending));
    if (current) for (const [pending, refusal] of refused) pending.answer(refusal);
  }

  /** After any error. Only what a majority read finds is acknowledged; the rest is decided again. */
  async failed(draft: Draft, error: unknown): Promise<void> {
    this.head = undefined;
    if (!isDuplicate(error)) this.doubtful = draft.entries;
    await this.answerRepeats([...this.outcomes.keys()]);
  }

  abandon(): void {
    for (const pending of this.queue) pending.answer(new Unavailable('The service is shutting down.'));
  }

  private async answerRepeats(pendings: readonly Pending[]): Promise<void> {
    const keys = pendings.map(({ command }) => command.key);
    const found = await this.store.log.withKeys(this.league, keys);
    for (const { command, answer } of pendings) {
      const entry = found.get(command.key);
      if (entry) answer(replay(this.store.codec, entry, command));
    }
  }

  /** Writes the same bytes again until each commit is in the log or never can be. Nothing is decided before that. */
  private async settleDoubt(): Promise<void> {
    const { log } = this.store;
    for (const entry of this.doubtful) {
      try {
        await log.append([entry]);
      } catch (error) {
        if (!isDuplicate(error)) throw error;
        if ((await log.at(this.league, entry.sequence))?.hash !== entry.hash) break;
      }
    }
    this.doubtful = [];
  }

  private async isCurrent(base: Head): Promise<boolean> {
    await this.store.log.barrier();
    const head = await this.readHead();
    if (head.hash !== base.hash) this.head = head;
    return head.hash === base.hash;
  }

  private async readHead(): Promise<Head> {
    const last = await this.store.log.last(this.league);
    return headAt(last && this.store.codec.read(last));
  }
}
