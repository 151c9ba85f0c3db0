import type { DomainEvent, EntryList } from '@warledger/contracts';
import { put, type Projection, type Timer } from '@warledger/ledger';
import { found } from '@warledger/platform';
import { listsDecider, toLists } from './lists.decider';
import { submissionOf } from './lists.state';
import { openList } from './sealing';

interface Deadline {
  readonly seasonId: string;
  readonly dueAt: string;
}

interface OwedReveal extends Deadline {
  readonly forceId: string;
}

/** A new points limit restates a deadline that has passed, which must not set the timer again. */
export const listDeadlines: Projection<Partial<Deadline> & { readonly passed?: true }, DomainEvent> = {
  name: 'list-deadlines',
  version: 1,
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project({ type, data }) {
    if (type === 'ListDeadlinePassed') return [put(data.seasonId, { passed: true })];
    if (type !== 'ListTermsSet') return [];
    const { seasonId, deadline: dueAt } = data;
    return [{ key: seasonId, apply: (was) => (was?.passed ? was : dueAt ? { seasonId, dueAt } : undefined) }];
  },
};

export const listDeadlineTimer: Timer<Deadline> = {
  projection: listDeadlines as Projection<Deadline>,
  order: ({ seasonId, dueAt }) => toLists({ type: 'PassListDeadline', data: { seasonId, dueAt } }),
};

/** Each list is revealed in a commit of its own, because a season's lists would not fit in one. */
export const owedReveals: Projection<OwedReveal, DomainEvent> = {
  name: 'owed-reveals',
  version: 1,
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project({ type, data, commit }) {
    switch (type) {
      case 'ListDeadlinePassed':
        return data.lists.map(({ forceId }) => put(forceId, { forceId, seasonId: data.seasonId, dueAt: commit.at }));
      case 'ListRevealed':
      case 'ListRejected':
      case 'ListLapsed':
        return [put<OwedReveal>(data.forceId, undefined)];
      default:
        return [];
    }
  },
};

export const revealTimer: Timer<OwedReveal> = {
  projection: owedReveals,
  async order({ seasonId, forceId }, league, ledger) {
    const { state } = await ledger.stateOf(listsDecider, league, seasonId);
    const { listDigest } = found(submissionOf(state, forceId), 'list');
    const opened = openList(await ledger.vault.get(league, listDigest));
    return toLists({ type: 'RevealList', data: { seasonId, forceId, listDigest, opened } });
  },
};

/** By digest. It comes from the log, so it is there after a restore, when the vault's copy is not. */
export const revealedLists: Projection<{ readonly listDigest: string; readonly list: EntryList }, DomainEvent> = {
  name: 'revealed-lists',
  version: 1,
  project: ({ type, data }) =>
    type === 'ListRevealed' ? [put(data.listDigest, { listDigest: data.listDigest, list: data.list })] : [],
};
