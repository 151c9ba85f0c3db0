import { isRefused, refuse, settleSetback, type CrusadePack, type Refused } from '@warledger/rules';
import type { InputFields } from '../force/inputs';
import type { Fact, ForceState } from '../force/state';

/** An organiser who enters a player's dice vouches for them, as when filing a side. */
export function chooseSetback(
  pack: CrusadePack,
  state: ForceState,
  { unitId, setback }: InputFields<'SettleSetback'>,
  enteredBy: string | undefined,
): Fact[] | Refused {
  const changes = settleSetback(pack, state.books, unitId, setback);
  if (isRefused(changes) || !pack.policies.witnessedRolls || !setback.scarDice || enteredBy !== state.memberId)
    return changes;
  return refuse(
    'witness-needed',
    'In this league dice rolled at the table need a witness; ask an organiser who saw them to enter them',
  );
}
