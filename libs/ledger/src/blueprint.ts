import type { Ledger } from './ledger';
import type { Vocabulary } from './log/codec';
import type { Commit, Message } from './log/commit';
import type { Projection } from './read/projection';
import type { Order } from './write/decider';

/** How a service answers other services' events. */
export interface Reaction<Event extends Message = Message> {
  readonly to: readonly Event['type'][];
  /**
   * Called for each commit that has one of those events, with the lookups standing at that commit. It returns at most
   * one order for each stream. A decider that refuses one parks the league.
   */
  orders(commit: Commit<Event>, ledger: Ledger): Promise<readonly Order[]> | readonly Order[];
}

/** Something that happens at a time. Its order must lead to events that remove the document or move `dueAt`. */
export interface Timer<Doc extends { readonly dueAt: string } = { readonly dueAt: string }> {
  /** One of the service's read models, with `{ dueAt: 1 }` among its `indexesAcrossLeagues`. */
  readonly projection: Projection<Doc>;
  order(doc: Doc, league: string, ledger: Ledger): Promise<Order> | Order;
}

/** All that the ledger needs to know about a service. */
export interface Blueprint {
  readonly name: string;
  readonly vocabulary?: Vocabulary;
  /** Folded from the service's own log. */
  readonly readModels?: readonly Projection[];
  /** The services whose commits it receives. */
  readonly listensTo?: readonly string[];
  /** Folded from the commits that it receives. */
  readonly lookups?: readonly Projection[];
  readonly reaction?: Reaction;
  readonly timers?: readonly Timer[];
  /** The deciders whose `isWaiting` holds up `Prefer: wait`. */
  readonly sagas?: readonly Order['decider'][];
}

/** A release that listens to a further source is a new consumer, so it is sent what the old one passed over. */
export function consumerOf({ name, listensTo = [] }: Blueprint): string {
  return [name, ...listensTo.toSorted()].join('.');
}
