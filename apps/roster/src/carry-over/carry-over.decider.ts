import type { EventData, EventNamed, RosterEvent } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse, type CrusadePack, type Refused, type Rulebooks, type RulesVersion } from '@warledger/rules';
import { forceDecider } from '../force.decider';
import { evolve, type Force } from '../force.state';
import type { Recruit } from '../units/units.decider';

// Every card is restated in one commit of crusade-progression, which cannot refuse it for its size.
const MAX_CARRIED_UNITS = 60;
const MAX_CARRIED_BYTES = 48 * 1024;

type CarryEvent = RosterEvent | EventNamed<'ForceCarriedOver'>;

export interface CarryOver extends Pick<Force, 'forceId' | 'seasonId' | 'memberId' | 'name' | 'faction'> {
  readonly from: EventData<'ForceCarriedOver'>['from'];
  /** Left out when it starts afresh. */
  readonly brings?: {
    readonly supplyLimit: number;
    readonly notesDigest?: string;
    readonly units: readonly (Recruit & { readonly was: string; readonly notesDigest?: string })[];
  };
  readonly rules: RulesVersion;
}

/** The new force's id derives from the old one's, so a second attempt finds its stream taken. */
function carryOver(
  pack: CrusadePack,
  taken: Force | undefined,
  { from, brings, ...start }: CarryOver,
): CarryEvent[] | Refused {
  if (taken)
    return refuse('carried-over-conflict', `This force has gone on to a later season already, as ${taken.name}.`);
  const { forceId, rules } = start;
  const { startingSupplyLimit } = pack.force;
  const { units = [], supplyLimit = startingSupplyLimit, notesDigest } = brings ?? {};
  if (
    units.length > MAX_CARRIED_UNITS ||
    Buffer.byteLength(JSON.stringify(units.map(({ unit }) => unit))) > MAX_CARRIED_BYTES
  ) {
    const limit = `${MAX_CARRIED_UNITS} units, described in ${MAX_CARRIED_BYTES / 1024} KiB`;
    return refuse('too-many-units', `${start.name} is too large: a force can carry over ${limit}.`);
  }
  const change = supplyLimit - startingSupplyLimit;
  const supply: RosterEvent = {
    type: 'SupplyLimitChanged',
    data: { forceId, change, supplyLimit, reason: 'Carried over' },
  };
  const notes = [{ unitId: undefined, notesDigest }, ...units].filter((each) => each.notesDigest);
  // ForceCarriedOver comes first, because the force's own fold passes over all that precedes its start.
  return [
    {
      type: 'ForceCarriedOver',
      data: { forceId, from, afresh: !brings, units: units.map(({ unitId, was }) => ({ unitId, was })), rules },
    },
    { type: 'ForceStarted', data: { ...start, supplyLimit: startingSupplyLimit } },
    ...(change === 0 ? [] : [supply]),
    ...units.map(({ unitId, unit }): RosterEvent => ({ type: 'UnitAdded', data: { forceId, unitId, unit, rules } })),
    ...notes.map(({ unitId, notesDigest }): RosterEvent => ({
      type: 'NotesWritten',
      data: { forceId, unitId, notesDigest },
    })),
  ];
}

/** It begins the new force's own stream. */
export const carryingDecider: Decider<
  Rulebooks,
  Force | undefined,
  { type: 'CarryOver'; data: CarryOver },
  CarryEvent
> = {
  kind: forceDecider.kind,
  initial: undefined,
  evolve: (force, event) => (event.type === 'ForceCarriedOver' ? force : evolve(force, event)),
  decide: (rulebooks, force, { data }) => carryOver(rulebooks(data.rules), force, data),
};
