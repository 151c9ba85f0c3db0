import type { DomainEvent, EventData, RosterEvent } from '@warledger/contracts';
import { put, update, type Projection } from '@warledger/ledger';

export const IMPORT_STATUSES = ['waiting', 'approved', 'rejected', 'withdrawn'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export interface ImportRow extends EventData<'ImportSubmitted'> {
  readonly status: ImportStatus;
  readonly submittedAt: string;
  /** The position at which it was handed in, which orders and pages the list. */
  readonly submitted: number;
  readonly reasonDigest?: string;
}

/** The imports that needed an organiser. */
export const importRows: Projection<ImportRow, RosterEvent> = {
  name: 'imports',
  version: 1,
  indexes: [{ submitted: 1 }, { status: 1, submitted: 1 }, { forceId: 1, submitted: 1 }],
  project({ type, data, sequence, commit }) {
    switch (type) {
      case 'ImportSubmitted':
        return [put(data.importId, { ...data, status: 'waiting', submittedAt: commit.at, submitted: sequence })];
      case 'OpeningBalanceApproved':
        return [update(data.importId, (row) => ({ ...row, status: 'approved' }))];
      case 'ImportRejected':
        return [update(data.importId, (row) => ({ ...row, ...data, status: 'rejected' }))];
      case 'ImportWithdrawn':
        return [update(data.importId, (row) => ({ ...row, status: 'withdrawn' }))];
      default:
        return [];
    }
  },
};

/** The forces whose cards have recorded anything beyond their Order of Battle: a battle, a purchase, a grant. */
export const forcesWithHistory: Projection<{ readonly since: string }, DomainEvent> = {
  name: 'forces-with-history',
  version: 1,
  project({ type, data, commit }) {
    if (type === 'RecordRestated') return [{ key: data.forceId, apply: (doc) => doc ?? { since: commit.at } }];
    if (commit.source !== 'crusade-progression' || commit.cause?.source === 'roster' || !('forceId' in data)) return [];
    return data.forceId ? [{ key: data.forceId, apply: (doc) => doc ?? { since: commit.at } }] : [];
  },
};

export const forcesThatFought: Projection<{ readonly last: string }, DomainEvent> = {
  name: 'forces-that-fought',
  version: 1,
  project: ({ type, data, commit }) => (type === 'BattleTallied' ? [put(data.forceId, { last: commit.at })] : []),
};
