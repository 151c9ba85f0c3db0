import { isRefused, refuse, type CrusadePack, type Refused } from '@warledger/rules';
import { takeLateGrant } from '@warledger/rules/pacing';
import type { InputFields } from '../force/inputs';
import { isUndone, type Fact, type ForceState } from '../force/state';

export function hasLateGrant(state: ForceState): boolean {
  return (state.lateGrants ?? []).some((choiceId) => !isUndone(state, choiceId));
}

export function chooseLateGrant(
  pack: CrusadePack,
  state: ForceState,
  { choiceId, grant, unitIds }: InputFields<'TakeLateGrant'>,
): Fact[] | Refused {
  if (hasLateGrant(state))
    return refuse('late-grant-conflict', `${state.books.name} has taken its late joiner's grant`);
  const changes = takeLateGrant(pack, state.books, grant, unitIds);
  if (isRefused(changes)) return changes;
  return [{ type: 'LateGrantTaken', data: { choiceId, units: unitIds.map((unitId) => ({ unitId })) } }, ...changes];
}
