import type { RosterEvent } from '@warledger/contracts';
import {
  checkRosterOpen,
  checkSupply,
  refuse,
  relief,
  type CrusadePack,
  type OverLimitPolicy,
  type RulesVersion,
} from '@warledger/rules';
import { supplyLimitChanged } from '../cards/follow-cards.decider';
import { isListed, listedEntryOf, supplyUsedBy, type Decision, type Force } from '../force.state';
import type { Standing } from '../standing';
import { repriced } from '../units/units.decider';

export interface NewPrice {
  readonly unitId: string;
  readonly from: number;
  readonly to: number;
}

export interface RepriceForce {
  readonly version: number;
  readonly policy: OverLimitPolicy;
  readonly prices: readonly NewPrice[];
  readonly rules: RulesVersion;
}

/** Leaves room in a commit for the input, even if every character takes three bytes. */
const MAX_EVENT_CHARACTERS = 130_000;

export function repriceForce(pack: CrusadePack, force: Force, order: RepriceForce): Decision {
  const { version, policy, prices, rules } = order;
  if ((force.catalogueVersion ?? 0) >= version) {
    return refuse('already-repriced', `${force.name} already has the prices of version ${version}.`);
  }
  const events: RosterEvent[] = [];
  let [change, size] = [0, 0];
  let unfinished = false;
  // Cuts come first, so that a force repriced in several commits gets no relief that it does not need.
  for (const { unitId, from, to } of prices.toSorted((a, b) => a.to - a.from - (b.to - b.from))) {
    const entry = force.entries.find((each) => each.unitId === unitId);
    // A unit whose price has moved since was checked against this version then.
    if (!entry || !isListed(entry) || entry.unit.points !== from) continue;
    const changed = repriced(force, entry, to, rules);
    size += JSON.stringify(changed).length;
    unfinished = size > MAX_EVENT_CHARACTERS && events.length > 0;
    if (unfinished) break;
    events.push(...changed);
    change += to - from;
  }
  const before = supplyUsedBy(force);
  const { supply, rp } = relief(pack, policy, { supplyLimit: force.supplyLimit, before, after: before + change });
  const outcome = { ...(rp > 0 && { rpAdvanced: rp }), ...(unfinished && { unfinished }) };
  return [
    ...events,
    ...(supply > 0 ? [supplyLimitChanged(force, supply, 'Points update')] : []),
    { type: 'ForceRepriced', data: { forceId: force.forceId, version, change, policy, rules, ...outcome } },
  ];
}

export interface RepriceUnit {
  readonly unitId: string;
  readonly points: number;
}

/** A new price that is entered by hand. Only an organiser's can pass a lock or the Supply Limit. */
export function repriceUnit(standing: Standing, force: Force, { unitId, points }: RepriceUnit): Decision {
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return entry;
  const obstacle = standing.byOrganiser
    ? undefined
    : (checkRosterOpen(standing.pack) ?? checkSupply(force, supplyUsedBy(force), points - entry.unit.points));
  return obstacle ?? repriced(force, entry, points, standing.rules);
}
