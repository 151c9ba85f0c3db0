import { isDeepStrictEqual } from 'node:util';
import { Refit, type EventData, type EventNamed, type RosterEvent } from '@warledger/contracts';
import { checkSupply, type Refused, type RulesVersion, type Unit } from '@warledger/rules';
import { entryOf, evolveStarted, listedEntryOf, supplyUsedBy, type Force } from '../force.state';
import { renameIfTaken, repriced } from '../units/units.decider';

export const CARD_ORDERS = ['RefitOrdered', 'SupplyLimitAdjusted', 'UnitLost', 'RosterCorrected'] as const;
export type CardOrder = EventNamed<(typeof CARD_ORDERS)[number]>;

/** What the league's catalogue says about the orders. */
export interface Verdicts {
  readonly objections: readonly (Refused['refused'] & { readonly requisitionId: string })[];
  /** Today's prices for the corrected units, so that a correction never brings back an old one. */
  readonly prices: readonly { readonly unitId: string; readonly points: number }[];
}

export interface FollowCards extends Partial<Verdicts> {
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
export function followCards(start: Force, { orders, rules, objections = [], prices = [] }: FollowCards): RosterEvent[] {
  return inTurn(start, orders, (force, { type, data }) => {
    switch (type) {
      case 'RefitOrdered':
        return [
          refit(
            force,
            data,
            objections.find((each) => each.requisitionId === data.requisitionId),
          ),
        ];
      case 'SupplyLimitAdjusted':
        return [supplyLimitChanged(force, data.change, data.reason)];
      case 'UnitLost':
        return lose(force, data.unitId);
      case 'RosterCorrected':
        return inTurn(force, data.units, (corrected, unit) =>
          correct(corrected, unit, rules, prices.find((each) => each.unitId === unit.unitId)?.points),
        );
    }
  });
}

export function supplyLimitChanged({ forceId, supplyLimit }: Force, change: number, reason: string): RosterEvent {
  return { type: 'SupplyLimitChanged', data: { forceId, change, supplyLimit: supplyLimit + change, reason } };
}

function refit(
  force: Force,
  { requisitionId, requisition, unitId, refit }: EventData<'RefitOrdered'>,
  objection?: Refused['refused'],
): RosterEvent {
  const about = { forceId: force.forceId, requisitionId, unitId };
  const refusal = ({ refused }: Refused): RosterEvent => ({ type: 'RefitRefused', data: { ...about, ...refused } });
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return refusal(entry);
  if (objection) return refusal({ refused: objection });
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
export function withRefitOf(unit: Unit, source: Unit): Unit {
  const isRefit = ([field]: [string, unknown]): boolean => Object.hasOwn(Refit.properties, field);
  const kept = Object.entries(unit).filter((field) => !isRefit(field));
  return Object.fromEntries([...kept, ...Object.entries(source).filter(isRefit)]) as Unit;
}

function correct(
  force: Force,
  { unitId, lost, unit: source }: Correction,
  rules: RulesVersion,
  price?: number,
): RosterEvent[] {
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
  if (lost) return [...events, ...lose(force, unitId)];
  if (entry.removed) return events;
  const points = price ?? unit.points;
  events.push(...repriced(force, { unitId, unit }, points, rules));
  return returned ? [...events, ...renameIfTaken(force, { unitId, unit: { ...unit, points } }, rules)] : events;
}
