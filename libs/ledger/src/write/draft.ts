import { Refusal } from '../errors';
import type { Codec } from '../log/codec';
import { MAX_COMMIT_BYTES, ORIGIN, seal, type Commit } from '../log/commit';
import type { LogEntry } from '../log/log';
import type { Deposit } from '../log/vault';
import { streamOf, type Command } from './decider';
import { fold, type Drafted, type Streams } from './streams';

/** The end of a league's log, as a majority is known to hold it. */
export interface Head {
  readonly position: number;
  readonly hash: string;
  readonly at: string;
}

export function headAt(last: Commit | undefined): Head {
  const { position, hash, at } = last ?? { position: 0, hash: ORIGIN, at: '' };
  return { position, hash, at };
}

/** Commits decided one on top of another but not yet written. Dropping a draft leaves no trace. */
export class Draft {
  readonly entries: LogEntry[] = [];
  readonly deposits: Deposit[] = [];
  readonly states = new Map<string, Drafted>();
  head: Head;
  bytes = 0;

  private readonly commits: Commit[] = [];

  constructor(
    private readonly source: string,
    readonly base: Head,
    private readonly streams: Streams,
    private readonly codec: Codec,
  ) {
    this.head = base;
  }

  async stateOf({ league, decider, id }: Command): Promise<Drafted> {
    const stream = streamOf({ decider, id });
    const known = this.states.get(stream);
    if (known) return known;
    const { state, position } = await this.streams.load(league, decider, id, this.base.position);
    const loaded = { state, position, isNew: position === 0 };
    this.states.set(stream, loaded);
    return loaded;
  }

  /** Adds the command's commit, or returns its refusal. If it throws, the draft is as it was. */
  async decide(command: Command): Promise<Commit | Refusal> {
    const { league, decider, rules, input, actor, key, fingerprint } = command;
    const stream = streamOf(command);
    const { state, isNew } = await this.stateOf(command);
    const history = decider.needsHistory?.(state, input) ? await this.historyOf(league, stream) : [];
    const position = this.head.position + 1;
    // A log's times never run backwards, even when clocks do.
    const now = new Date().toISOString();
    const at = now > this.head.at ? now : this.head.at;

    const decision = decider.decide(rules, state, input, { at, actor, position, history });
    if ('refused' in decision) return new Refusal(decision.refused.code, decision.refused.detail);

    const sealed = seal({
      format: 1,
      source: this.source,
      league,
      position,
      stream,
      input: this.codec.stampInput(input),
      events: decision.map((event) => this.codec.stampEvent(event)),
      actor,
      at,
      key,
      correlation: command.correlation ?? { source: this.source, position },
      cause: command.cause ?? null,
      previous: this.head.hash,
    });
    const bytes = Buffer.byteLength(sealed.body);
    if (bytes > MAX_COMMIT_BYTES) {
      return new Refusal('too-large', `This change takes ${bytes} bytes to record; the limit is ${MAX_COMMIT_BYTES}.`);
    }

    // Folding what was sealed, not what was returned, keeps the cached state equal to a reloaded one.
    const { hash, body } = sealed;
    const entry: LogEntry = fingerprint
      ? { league, sequence: position, stream, key, fingerprint, hash, body }
      : { league, sequence: position, stream, key, hash, body };
    const commit = this.codec.read(entry);
    this.states.set(stream, { state: fold(decider, state, commit), position, isNew });
    this.commits.push(commit);
    this.entries.push(entry);
    this.deposits.push(...(command.deposits ?? []).filter(({ digest }) => body.includes(digest)));
    this.head = { position, hash, at };
    this.bytes += bytes;
    return commit;
  }

  private async historyOf(league: string, stream: string): Promise<Commit[]> {
    const stored = await this.streams.history(league, stream, this.base.position);
    return [...stored, ...this.commits.filter((commit) => commit.stream === stream)];
  }
}
