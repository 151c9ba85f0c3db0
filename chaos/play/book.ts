import type { Schemas } from '@warledger/client';

export interface Acknowledgement {
  readonly league: string;
  readonly events: Schemas['Receipt']['events'];
}

/** What the clients were told, kept apart from the platform so that the two can be compared. */
export class Book {
  readonly acknowledgements: Acknowledgement[] = [];
  readonly leagues = new Map<string, { forces: string[]; battles: number }>();
  /** When each key's latest attempt was sent, if that attempt was refused. By the key as a commit holds it. */
  readonly refusedAt = new Map<string, string>();
  /** By problem code. */
  readonly refusals: Record<string, number> = {};
  /** Attempts that settled nothing, by status or `no answer`. */
  readonly retries: Record<string, number> = {};
  /** Acknowledged commands that were sent again, and those of them that then got another answer. */
  readonly resent = { all: 0, answeredDifferently: 0 };

  count(tally: 'refusals' | 'retries', reason: string): void {
    this[tally][reason] = (this[tally][reason] ?? 0) + 1;
  }
}
