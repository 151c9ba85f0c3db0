import { isDeepStrictEqual } from 'node:util';
import { commitId, eventId, type CommitBody } from '@warledger/ledger';
import type { Acknowledgement } from '../play/book';
import type { Seen } from '../play/partner';

export type Logged = Pick<CommitBody, 'league' | 'source' | 'position' | 'stream' | 'key' | 'cause' | 'events' | 'at'>;

/**
 * Matches acknowledgements with commits by their events, and never by idempotency key, which is what is on trial.
 * Every command ended acknowledged or refused, so a command's commit that no receipt names counted twice. The one
 * exception is a straggler: an attempt that was given up on, and was decided only after its retry had been sent.
 */
export function reconcile(
  acknowledgements: readonly Acknowledgement[],
  commits: readonly Logged[],
  refusedAt: ReadonlyMap<string, string> = new Map(),
): { lost: string[]; doubled: string[]; stragglers: string[] } {
  const unclaimed = new Map<string, Logged>();
  const reactions = new Set<string>();
  const doubled: string[] = [];
  for (const commit of commits) {
    const { league, source, stream, cause } = commit;
    if (commit.key.startsWith('command:')) unclaimed.set(`${league} ${eventId(commit, 0)}`, commit);
    if (!cause) continue;
    const reaction = `${league} ${source} ${stream} ${commitId(cause)}`;
    if (reactions.has(reaction)) doubled.push(`${league} ${commitId(commit)}`);
    reactions.add(reaction);
  }

  const lost: string[] = [];
  const counted = new Set<string>();
  for (const { league, events } of acknowledgements) {
    const place = `${league} ${events[0]?.id ?? 'without events'}`;
    const commit = unclaimed.get(place);
    const recorded = commit?.events.map(({ type, data }, index) => ({ id: eventId(commit, index), type, data }));
    if (commit) counted.add(commit.key);
    if (isDeepStrictEqual(recorded, events)) unclaimed.delete(place);
    else lost.push(place);
  }

  const stragglers: string[] = [];
  for (const commit of unclaimed.values()) {
    const retriedAt = refusedAt.get(commit.key);
    const isStraggler = !counted.has(commit.key) && retriedAt !== undefined && retriedAt <= commit.at;
    (isStraggler ? stragglers : doubled).push(`${commit.league} ${commitId(commit)}`);
    counted.add(commit.key);
  }
  return { lost, doubled, stragglers };
}

/** How many of a league's events a partner missed, saw twice, saw out of turn, or saw though no log holds them. */
export function gapsIn(seen: readonly Seen[], commits: readonly Logged[]): number {
  const unseen = new Set(commits.flatMap((commit) => commit.events.map((_, index) => eventId(commit, index))));
  const wrong = seen.filter(
    ({ id, number }, index) => !unseen.delete(id) || number !== (seen[index - 1]?.number ?? 0) + 1,
  );
  return wrong.length + unseen.size;
}
