import type { EventData } from '@warledger/contracts';
import { refuse, type OpeningBalance, type Refused } from '@warledger/rules';
import { supplyLimitChanged } from '../cards/follow-cards.decider';
import type { Decision, Force } from '../force.state';
import type { Standing } from '../standing';
import { addUnits, checkRecruits, unitsAdded, type Recruit } from '../units/units.decider';

export interface ImportUnits {
  readonly importId: string;
  readonly units: readonly Recruit[];
  readonly balance?: OpeningBalance;
  /** Whether the force's cards had recorded a battle, a requisition or a grant. */
  readonly hasHistory: boolean;
  readonly hasFought?: boolean;
}

export type ApproveImport = Pick<ImportUnits, 'importId' | 'hasHistory'>;

export interface CloseImport {
  readonly importId: string;
  readonly reasonDigest?: string;
}

function checkNoHistory(force: Force, hasHistory: boolean): Refused | undefined {
  if (!hasHistory && !force.hasOpeningBalance) return undefined;
  return refuse(
    'force-has-history',
    `${force.name} already has a history, which an opening balance cannot overwrite. ` +
      'Import the units without their past, or start a new force.',
  );
}

/** An import with a past waits for an organiser, and may be over its Supply Limit. Any other joins at once. */
export function importUnits(
  standing: Standing,
  force: Force,
  { importId, units, balance, hasHistory, hasFought }: ImportUnits,
): Decision {
  if (!balance)
    return units.length > 0
      ? addUnits(standing, force, units, hasFought)
      : refuse('empty-import', 'There are no units to import.');
  if (force.waitingImport) {
    return refuse(
      'import-conflict',
      `${force.name} already has an import that awaits an organiser. Withdraw it first.`,
    );
  }
  return (
    checkNoHistory(force, hasHistory) ??
    checkRecruits(
      standing,
      force,
      units.map(({ unit }) => unit),
    ) ?? [{ type: 'ImportSubmitted', data: { forceId: force.forceId, importId, units: [...units], balance } }]
  );
}

function waitingImport(force: Force, importId: string): EventData<'ImportSubmitted'> | Refused {
  if (force.waitingImport?.importId === importId) return force.waitingImport;
  return refuse('import-not-found', `${force.name} has no such import waiting.`);
}

export function approveImport(
  { pack, rules }: Standing,
  force: Force,
  { importId, hasHistory }: ApproveImport,
): Decision {
  const waiting = waitingImport(force, importId);
  if ('refused' in waiting) return waiting;
  const { forceId, units, balance } = waiting;
  const change = (balance.supplyLimit ?? force.supplyLimit) - force.supplyLimit;
  // It was handed in before any lock, so the organiser's delay must not keep it out.
  const unlocked = { ...pack, policies: { ...pack.policies, rosterLocked: false } };
  return (
    checkNoHistory(force, hasHistory) ??
    checkRecruits(
      { pack: unlocked },
      force,
      units.map(({ unit }) => unit),
    ) ?? [
      ...unitsAdded(force, units, rules),
      ...(change === 0 ? [] : [supplyLimitChanged(force, change, 'Opening balance')]),
      { type: 'OpeningBalanceApproved', data: { forceId, importId, balance, rules } },
    ]
  );
}

export function closeImport(
  force: Force,
  type: 'ImportRejected' | 'ImportWithdrawn',
  { importId, reasonDigest }: CloseImport,
): Decision {
  const waiting = waitingImport(force, importId);
  if ('refused' in waiting) return waiting;
  const data = { forceId: force.forceId, importId };
  return [type === 'ImportRejected' ? { type, data: { ...data, reasonDigest } } : { type, data }];
}
