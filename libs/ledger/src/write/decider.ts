import type { Actor, Commit, Message, Place } from '../log/commit';
import type { Deposit } from '../log/vault';

export interface Refused {
  readonly refused: { readonly code: string; readonly detail: string };
}

/** What a decider may know besides its state and input. All of it is recorded, so a decision can be run again. */
export interface Occasion<Event extends Message = Message, Input extends Message = Message> {
  readonly at: string;
  readonly actor: Actor;
  /** The position that the commit will have. */
  readonly position: number;
  /** The stream's earlier commits when `needsHistory` asks for them, and otherwise none. */
  readonly history: readonly Commit<Event, Input>[];
}

/** One kind of stream. Every function is pure, and leaves the state that it is given unchanged. */
export interface Decider<
  Rules = unknown,
  State = unknown,
  Input extends Message = Message,
  Event extends Message = Message,
> {
  /** A stream is named `kind/id`. */
  readonly kind: string;
  readonly initial: State;
  decide(rules: Rules, state: State, input: Input, occasion: Occasion<Event, Input>): readonly Event[] | Refused;
  evolve(state: State, event: Event): State;
  /** True for a correction, which decides the stream's recorded inputs again. */
  needsHistory?(state: State, input: Input): boolean;
  /** True while the stream waits on another service and holds back what has arrived meanwhile. */
  isWaiting?(state: State): boolean;
}

/** A question put to one stream. */
export interface Order<
  Rules = unknown,
  State = unknown,
  Input extends Message = Message,
  Event extends Message = Message,
> {
  readonly decider: Decider<Rules, State, Input, Event>;
  readonly id: string;
  readonly rules: Rules;
  readonly input: Input;
  /** Those whose digest the commit mentions are stored before it. */
  readonly deposits?: readonly Deposit[];
}

/** Checks an order against its decider's types, then forgets them so that orders of any kind share a list. */
export function order<Rules, State, Input extends Message, Event extends Message>(
  decider: Decider<Rules, State, Input, Event>,
  parts: Omit<Order<NoInfer<Rules>, State, NoInfer<Input>, Event>, 'decider'>,
): Order {
  return { decider, ...parts };
}

/** Who asks, and under which key. */
export interface Sender {
  readonly league: string;
  readonly actor: Actor;
  readonly key: string;
  /** Tells a retry from another request that reuses the key. */
  readonly fingerprint?: string;
  readonly cause?: Place;
  readonly correlation?: Place;
}

export type Command = Order & Sender;

export function streamOf({ decider, id }: Pick<Order, 'decider' | 'id'>): string {
  return `${decider.kind}/${id}`;
}
