import type { SealedCommit } from '../transport/transport';
import { parseCommit, type Commit, type Message, type Versioned } from './commit';

/** For each type that has changed shape, the steps from version 1 to 2, 2 to 3, and so on. */
export type Upcasters = Readonly<Record<string, readonly ((data: never) => unknown)[]>>;

export interface Vocabulary {
  readonly events?: Upcasters;
  /** Only this service's inputs: those of others are carried but never read. */
  readonly inputs?: Upcasters;
  /** Throws if an event breaks its contract, before it can be stored for ever. */
  readonly check?: (event: Message) => void;
}

function stamp(upcasters: Upcasters | undefined, { type, data }: Message): Versioned {
  return { type, version: (upcasters?.[type]?.length ?? 0) + 1, data };
}

function upcast(upcasters: Upcasters | undefined, message: Versioned): Versioned {
  const steps = upcasters?.[message.type] ?? [];
  if (message.version === steps.length + 1) return message;
  if (message.version > steps.length + 1) {
    throw new Error(`${message.type} version ${message.version} was written by a later release`);
  }
  const data = steps.slice(message.version - 1).reduce((older, step) => step(older as never), message.data);
  return stamp(upcasters, { type: message.type, data });
}

/** Stamps versions on what is written, and brings what is read up to today's shapes. Stored bytes never change. */
export class Codec {
  constructor(
    private readonly service: string,
    private readonly vocabulary: Vocabulary = {},
  ) {}

  stampInput(input: Message): Versioned {
    return stamp(this.vocabulary.inputs, input);
  }

  stampEvent(event: Message): Versioned {
    this.vocabulary.check?.(event);
    return stamp(this.vocabulary.events, event);
  }

  /** The commit may be shared with other readers, so nobody may alter it. */
  read(sealed: SealedCommit): Commit {
    const commit = parseCommit(sealed);
    const input = commit.source === this.service ? upcast(this.vocabulary.inputs, commit.input) : commit.input;
    const events = commit.events.map((event) => upcast(this.vocabulary.events, event));
    const isCurrent = input === commit.input && events.every((event, index) => event === commit.events[index]);
    return isCurrent ? commit : { ...commit, input, events };
  }
}
