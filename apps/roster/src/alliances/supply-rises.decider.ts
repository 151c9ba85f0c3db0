import type { RosterEvent, SupplyRise } from '@warledger/contracts';
import type { RulesVersion } from '@warledger/rules';
import type { Force } from '../force.state';

export interface RaiseSupply {
  readonly rises: readonly SupplyRise[];
  readonly rules: RulesVersion;
}

/** A force that starts just as a phase begins hears of its rise twice, and takes it once. */
export function raiseSupply({ forceId, supplyLimit, phasesRisen = [] }: Force, { rises }: RaiseSupply): RosterEvent[] {
  let limit = supplyLimit;
  return rises
    .filter(({ phase }) => !phasesRisen.includes(phase))
    .map(({ phase, name, supplyRise: change }) => ({
      type: 'SupplyLimitChanged',
      data: { forceId, change, supplyLimit: (limit += change), reason: `Campaign phase: ${name}`, phase },
    }));
}
