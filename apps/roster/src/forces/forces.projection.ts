import type { RosterEvent } from '@warledger/contracts';
import type { Projection } from '@warledger/ledger';
import { nameKey } from '@warledger/rules';
import { evolve, type Force } from '../force.state';

export interface ForceRow extends Force {
  /** The position at which it started, which orders and pages the list. */
  readonly started: number;
  readonly nameKey: string;
}

/** Names that players could not tell apart share a key, even when one hides a character of no width. */
export const forceNameKey = (name: string): string => nameKey(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

export const forceRows: Projection<ForceRow, RosterEvent> = {
  name: 'forces',
  version: 2,
  indexes: [{ started: 1 }, { seasonId: 1, started: 1 }, { memberId: 1, started: 1 }, { seasonId: 1, nameKey: 1 }],
  project: (event) =>
    !event.commit.stream.startsWith('force/')
      ? []
      : [
          {
            key: event.data.forceId,
            apply(row) {
              const force = evolve(row, event);
              return force && { ...force, started: row?.started ?? event.sequence, nameKey: forceNameKey(force.name) };
            },
          },
        ],
};
