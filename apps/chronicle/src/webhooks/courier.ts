import type { Chronicled } from '../order/history';
import type { Hook } from './hook';
import type { Answer, Post } from './outbound';

/** What one request carries. */
export interface Parcel {
  /** The same in every attempt, for a receiver that drops duplicates. */
  readonly id?: string;
  /** What it is about, for the delivery log. */
  readonly about: string;
  readonly body: string;
  /** The numbers of its first and last events. A ping has none. */
  readonly events?: { readonly first: number; readonly last: number };
  readonly hasCheckpoint?: boolean;
}

export interface Outcome {
  /** `rejected` is never tried again, `throttled` is no failure, and `gone` stops the hook. */
  readonly result: 'delivered' | 'failed' | 'throttled' | 'rejected' | 'gone';
  /** The least time until the next request. */
  readonly waitMs?: number;
}

/** How one kind of receiver is spoken to. */
export interface Courier {
  wants(hook: Hook, event: Chronicled): boolean;
  /** A parcel that begins with the first of these events, and holds as many as fit. */
  pack(hook: Hook, events: readonly [Chronicled, ...Chronicled[]]): Promise<Parcel>;
  ping(hook: Hook): Promise<Parcel>;
  address(hook: Hook, parcel: Parcel): Post;
  judge(answer: Answer): Outcome;
}
