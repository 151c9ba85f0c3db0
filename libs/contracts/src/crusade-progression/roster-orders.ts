import { Type, type Static } from '@sinclair/typebox';
import { RequisitionOrder, RulesVersion, Unit, bookChanges, exact, label, listOf, whole } from '@warledger/rules';
import { id } from '../event';
import { changeEvent } from './card-events';
import { forceEvent } from './force-event';

const unitId = id('the unit');

export const Refit = Type.Partial(
  Type.Pick(Unit, ['points', 'models', 'weapons', 'wargear', 'enhancement', 'composition']),
  { description: 'The parts of a unit that a requisition changes, as they will be.' },
);
export type Refit = Static<typeof Refit>;

/** What crusade-progression asks of roster. Only a refit can be refused. */
export const rosterOrderEvents = {
  RefitOrdered: forceEvent(
    'RP were reserved for a requisition that changes a unit. roster answers with RefitApplied or RefitRefused.',
    {
      requisitionId: id('the requisition'),
      requisition: label("The requisition's name."),
      cost: whole('The RP reserved.'),
      unitId,
      refit: Refit,
      order: RequisitionOrder,
      rules: RulesVersion,
    },
    ({ requisition, unitId, cost }, names) => `${requisition} was ordered for ${names.unit(unitId)} at ${cost} RP.`,
  ),
  SupplyLimitAdjusted: changeEvent(
    bookChanges.SupplyLimitAdjusted,
    ({ forceId, change, reason }, names) =>
      `${reason}: ${names.force(forceId)} ${change < 0 ? 'lost' : 'gained'} ${Math.abs(change)} Supply Limit.`,
  ),
  UnitLost: changeEvent(bookChanges.UnitLost, ({ unitId }, names) => `${names.unit(unitId)} was lost for good.`),
  RosterCorrected: forceEvent(
    "A ruling's or retraction's net change to the units of an Order of Battle.",
    {
      units: listOf(
        exact(
          {
            unitId,
            lost: Type.Boolean({ description: 'Whether it is lost for good. A unit removed by choice stays removed.' }),
            unit: Unit,
          },
          'A unit as it should now stand.',
        ),
        'The units that change.',
        500,
      ),
    },
    ({ forceId }, names) => `${names.force(forceId)}'s Order of Battle was corrected.`,
  ),
};
