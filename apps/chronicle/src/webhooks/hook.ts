import type { DiscordTopic, WebhookKind, WebhookStop } from '@warledger/contracts';

/** A webhook as it is stored. Its URL and secrets go nowhere but to its receiver. */
export interface Hook {
  readonly _id: string;
  readonly league: string;
  /** Unique in its league, which bounds how many there are whoever races. */
  readonly slot: number;
  readonly kind: WebhookKind;
  readonly name: string;
  readonly url: string;
  readonly createdAt: Date;
  /** Tells a retry of the request that made it from another with the same key. */
  readonly fingerprint?: string;
  /** It reads the league as this member. */
  readonly keeper: string;

  readonly secret?: string;
  readonly rotation?: { readonly id: string; readonly previous: string; readonly until: Date };
  readonly types?: readonly string[];
  readonly forceId?: string;
  readonly topics?: readonly DiscordTopic[];
  readonly linksTo?: string;

  /** The last event that it was sent, or had no use for. */
  readonly after: number;
  readonly stopped?: WebhookStop;
  /** How many attempts in a row have failed. */
  readonly failures: number;
  readonly checkpointedAt?: Date;
  /** Raised by each change that an organiser makes, which a delivery under way must not undo. */
  readonly revision: number;
  /** How many of those changes set `after`. */
  readonly moves: number;
  /** The replica that is delivering. Its hold lapses at `dueAt`. */
  readonly holder?: string;
  /** When it next needs attention. An idle hook has none. */
  readonly dueAt?: Date;
  /** How many attempts have been logged. */
  readonly attempts: number;
}
