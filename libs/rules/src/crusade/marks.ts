import { refuse, type Refused } from '../refusal';
import { attachedUnit } from './agendas';
import type { CrusadePack } from './pack/pack';
import type { FiledSide } from './report';
import { scarRules } from './standing';

/** `marked` holds every unit that the side marks, a victor's further marks included. */
export function* markFaults(pack: CrusadePack, side: FiledSide, marked: readonly string[]): Generator<Refused> {
  for (const unitId of marked) {
    const unit = side.units.find((each) => each.unitId === unitId);
    if (!unit) {
      yield refuse(
        'mark-not-fielded',
        `Only a fielded unit can be Marked for Greatness, and ${unitId} was not in the army`,
      );
      continue;
    }
    const parts = attachedUnit(side, unitId);
    if (marked.filter((each) => parts.includes(each)).length > 1) {
      yield refuse(
        'marked-twice',
        `${unit.name} can be Marked for Greatness once, together with any unit attached to it`,
      );
    }
    // The scars of each part apply to the whole of an Attached unit.
    for (const part of side.units.filter((each) => parts.includes(each.unitId))) {
      const scar = scarRules(pack, part.scars).find((each) => each.barsMarking);
      const bearer = part === unit ? 'it' : `${part.name}, attached to it,`;
      if (scar)
        yield refuse('scar-forbids', `${unit.name} cannot be Marked for Greatness while ${bearer} has ${scar.name}`);
    }
  }
}
