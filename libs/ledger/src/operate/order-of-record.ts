import { Chains } from '../inbox/chains';
import { commitId, unseal, type Commit } from '../log/commit';
import type { LogEntry } from '../log/log';
import type { Store } from './store';

/** A commit's bytes, with what its own log alone keeps: the digest by which a retried request is recognised. */
export type KeptCommit = Pick<LogEntry, 'hash' | 'body' | 'fingerprint'>;

/** Follows one league's commits, and throws at the first that is not the next in its chain. */
export class ChainCheck {
  private readonly chains: Chains;

  constructor(
    private readonly league: string,
    sources: readonly string[],
  ) {
    this.chains = new Chains(sources.map((source) => [source, undefined]));
  }

  fits(sealed: KeptCommit): boolean {
    const commit = unseal(sealed);
    return commit !== undefined && this.chains.judge(commit).is === 'next';
  }

  take(sealed: KeptCommit): Commit {
    const commit = unseal(sealed);
    if (commit?.league !== this.league) throw new Error(`A commit of ${this.league} does not match its hash.`);
    const verdict = this.chains.judge(commit);
    if (verdict.is !== 'next') {
      const reason = 'reason' in verdict ? verdict.reason : `${commitId(commit)} is out of place`;
      throw new Error(`In ${this.league}, ${reason}.`);
    }
    this.chains.extend(commit);
    return commit;
  }
}

/**
 * A league's commits as the record has them, and then those that were acknowledged but had yet to reach it, causes
 * first. `end` is where the record stood at some moment, and `logs` says where each log stood at the same one.
 */
export async function* orderOfRecord(
  league: string,
  record: { readonly store: Store; readonly end: number },
  logs: readonly { readonly store: Store; readonly end: number }[],
): AsyncGenerator<KeptCommit> {
  const check = new ChainCheck(league, record.store.sources);
  const tails = await Promise.all(
    logs.map(async ({ store, end }) => {
      const cursor = store.entries<LogEntry>('log', league, 0, end);
      return { source: store.name, cursor, next: await cursor.next() };
    }),
  );
  try {
    for await (const { hash, body } of record.store.entries('inbox', league, 0, record.end)) {
      const { source, position } = check.take({ hash, body });
      const tail = tails.find((each) => each.source === source);
      let fingerprint: string | undefined;
      while (tail?.next && tail.next.sequence <= position) {
        if (tail.next.hash === hash) fingerprint = tail.next.fingerprint;
        tail.next = await tail.cursor.next();
      }
      yield { hash, body, fingerprint };
    }
    for (;;) {
      const tail = tails.find(({ next }) => next && check.fits(next)) ?? tails.find(({ next }) => next);
      if (!tail?.next) return;
      const { hash, body, fingerprint } = tail.next;
      check.take(tail.next);
      yield { hash, body, fingerprint };
      tail.next = await tail.cursor.next();
    }
  } finally {
    await Promise.all(tails.map(({ cursor }) => cursor.close()));
  }
}
