/** A commit as it is stored and published: the very bytes that were hashed, and their hash. */
export interface SealedCommit {
  readonly hash: string;
  readonly body: string;
}

/** Takes one league's commits, in order. They are delivered again unless it resolves. */
export type Receiver = (league: string, commits: readonly SealedCommit[]) => Promise<void>;

export type Rest = () => Promise<void>;

export interface OutletRecord {
  readonly key: Buffer;
  readonly value: Buffer;
  readonly headers: Readonly<Record<string, Buffer>>;
}

/** Ordered logs on the transport's broker, for readers outside the system. */
export interface Outlets {
  /** Makes it if it is missing, and answers with how many records it has ever taken. */
  open(name: string): Promise<number>;
  /** Resolves once the records are durable. If it rejects, the first of them may have been stored. */
  append(name: string, records: readonly OutletRecord[]): Promise<void>;
}

/**
 * Carries every service's commits to every other, at least once and in one order per league.
 * A transport never looks inside a commit: the inbox checks it and drops duplicates.
 */
export interface Transport {
  /** Absent if there is no broker. */
  readonly outlets?: Outlets;
  /** Resolves once the commits are durable, and rejects if they may not be. */
  publish(league: string, commits: readonly SealedCommit[]): Promise<void>;
  /**
   * Delivers from where this consumer last stopped, or from the beginning. Replicas share a consumer name.
   * It returns at once and keeps trying in the background, so a service starts while the broker is down.
   * Once it has delivered all that there was, it awaits `rest` before it delivers more.
   */
  subscribe(consumer: string, receive: Receiver, rest?: Rest): void;
  /** Whether every league is delivered to this replica of a consumer, so that it has no other. */
  isSole?(consumer: string): boolean;
  /** How many commits wait to be delivered to a consumer. */
  backlog?(consumer: string): Promise<number>;
  /** Delivers a league again from its beginning. A transport that passes duplicates on has no need of it. */
  redeliver?(consumer: string, league: string): void;
  /** Whether deliveries are flowing, for readiness checks. */
  isConnected(): boolean;
  close(): Promise<void>;
}
