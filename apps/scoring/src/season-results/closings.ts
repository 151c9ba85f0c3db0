import type { DomainEvent } from '@warledger/contracts';
import { put, type Projection } from '@warledger/ledger';

interface Closing {
  readonly seasonId: string;
  /** In the league's log. */
  readonly position: number;
  /** Left out for a reopening. */
  readonly closedAt?: string;
}

/** Every closing and reopening, which tells whether a season was closed at an earlier moment. */
export const closings: Projection<Closing, DomainEvent> = {
  name: 'season-closings',
  version: 1,
  indexes: [{ seasonId: 1, position: 1 }],
  project({ id, type, data, commit: { position, at } }) {
    if (type !== 'SeasonClosed' && type !== 'SeasonReopened') return [];
    return [put(id, { seasonId: data.seasonId, position, ...(type === 'SeasonClosed' && { closedAt: at }) })];
  },
};
