import { Refusal } from '@warledger/ledger';
import type { ForceFacts } from '@warledger/platform';

/** A force that is on leave or has dropped out enters no new battle. */
export function mustBePlaying(forces: readonly ForceFacts[]): void {
  for (const { name, attendance = 'active' } of forces) {
    if (attendance === 'active') continue;
    const why = attendance === 'on-leave' ? 'is on leave' : 'has dropped out';
    throw new Refusal('force-away-conflict', `${name} ${why}, and fights no battle until it returns.`);
  }
}
