import { isDeepStrictEqual } from 'node:util';
import { Refit, type EventData, type EventNamed, type RosterEvent } from '@warledger/contracts';
import { checkSupply, type Refused, type RulesVersion, type Unit } from '@warledger/rules';
import { entryOf, evolveStarted, listedEntryOf, supplyUsedBy, type Force } from '../force.state';
import { renameIfTaken } from '../units/units.decider';

export const CARD_ORDERS = ['RefitOrdered', 'SupplyLimitAdjusted', 'UnitLost', 'RosterCorrected'] as const;
export type CardOrder = EventNamed<(typeof CARD_ORDERS)[number]>;

export interface FollowCards {
  /** What one commit of crusade-progression asks of this force, in order. */
  readonly orders: readonly CardOrder[];
  readonly rules: RulesVersion;
}

type Correction = EventData<'RosterCorrected'>['units'][number];

/** Decides each step against the force as the steps before it left it. */
function inTurn<Step>(
  start: Force,
  steps: readonly Step[],
  decide: (force: Force, step: Step) => RosterEvent[],
): RosterEvent[] {
  let force = start;
  return steps.flatMap((step) => {
    const events = decide(force, step);
    force = events.reduce(evolveStarted, force);
    return events;
  });
}

/** Never refuses, for that would park the league. A refit that cannot be made is answered with an event. */
export function followCards(start: Force, { orders, rules }: FollowCards): RosterEvent[] {
  return inTurn(start, orders, (force, { type, data }) => {
    switch (type) {
      case 'RefitOrdered':
        return [refit(force, data)];
      case 'SupplyLimitAdjusted':
        return [supplyLimitChanged(force, data.change, data.reason)];
      case 'UnitLost':
        return lose(force, data.unitId);
      case 'RosterCorrected':
        return inTurn(force, data.units, (corrected, unit) => correct(corrected, unit, rules));
    }
  });
}

export function supplyLimitChanged({ forceId, supplyLimit }: Force, change: number, reason: string): RosterEvent {
  return { type: 'SupplyLimitChanged', data: { forceId, change, supplyLimit: supplyLimit + change, reason } };
}

function refit(force: Force, { requisitionId, requisition, unitId, refit }: EventData<'RefitOrdered'>): RosterEvent {
  const about = { forceId: force.forceId, requisitionId, unitId };
  const refusal = ({ refused }: Refused): RosterEvent => ({ type: 'RefitRefused', data: { ...about, ...refused } });
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return refusal(entry);
  const unit = { ...entry.unit, ...refit };
  const over = checkSupply(force, supplyUsedBy(force), unit.points - entry.unit.points);
  return over ? refusal(over) : { type: 'RefitApplied', data: { ...about, unit, requisition } };
}

function lose(force: Force, unitId: string): RosterEvent[] {
  const entry = entryOf(force, unitId);
  if ('refused' in entry || entry.lost) return [];
  return [{ type: 'UnitRemoved', data: { forceId: force.forceId, unitId, reason: 'lost' } }];
}

/** Takes only what requisitions change, because the cards may not yet have heard of a new name or keyword. */
function withRefitOf(unit: Unit, source: Unit): Unit {
  const isRefit = ([field]: [string, unknown]): boolean => Object.hasOwn(Refit.properties, field);
  const kept = Object.entries(unit).filter((field) => !isRefit(field));
  return Object.fromEntries([...kept, ...Object.entries(source).filter(isRefit)]) as Unit;
}

function correct(force: Force, { unitId, lost, unit: source }: Correction, rules: RulesVersion): RosterEvent[] {
  const entry = entryOf(force, unitId);
  if ('refused' in entry) return [];
  const unit = withRefitOf(entry.unit, source);
  const returned = entry.lost && !lost;
  const events: RosterEvent[] = [];
  if (returned || !isDeepStrictEqual(unit, entry.unit)) {
    events.push({
      type: 'UnitCorrected',
      data: { forceId: force.forceId, unitId, unit, ...(returned && { returned }) },
    });
  }
  if (returned && !entry.removed) events.push(...renameIfTaken(force, { unitId, unit }, rules));
  return lost ? [...events, ...lose(force, unitId)] : events;
}
