import { Type } from '@sinclair/typebox';
import { OpeningBalance, RulesVersion, Unit, label, oneOf, signed, whole } from '@warledger/rules';
import { event, id, type EventOf } from '../event';
import { Name } from '../league/events';

const forceId = id('the force');
const unitId = id('the unit');
const requisitionId = id('the requisition');

export const rosterEvents = {
  ForceStarted: event(
    'A player started a Crusade force.',
    {
      forceId,
      seasonId: id('its season'),
      memberId: id('its player'),
      name: Name,
      faction: label('Its Faction keyword.'),
      supplyLimit: whole('Its first Supply Limit.'),
      rules: RulesVersion,
    },
    ({ name, faction }) => `${name} (${faction}) joined the Crusade.`,
  ),
  ForceRenamed: event(
    'A force took a new name.',
    { forceId, name: Name },
    ({ name }) => `A force was renamed ${name}.`,
  ),
  ForceHandedOver: event(
    'A force passed to another player.',
    { forceId, memberId: id('its new player') },
    ({ forceId }, names) => `${names.force(forceId)} passed to another player.`,
  ),
  UnitAdded: event(
    'A unit joined an Order of Battle.',
    { forceId, unitId, unit: Unit, rules: RulesVersion },
    ({ forceId, unit }, names) => `${unit.name} (${unit.points} points) joined ${names.force(forceId)}.`,
  ),
  UnitChanged: event(
    'A unit changed without a requisition. Its card keeps its history.',
    {
      forceId,
      unitId,
      change: oneOf(['name', 'keywords', 'datasheet', 'points'], 'What changed.'),
      unit: Unit,
      rules: RulesVersion,
    },
    ({ unit, change }) => `${unit.name} changed its ${change}.`,
  ),
  UnitRemoved: event(
    'A unit left its Order of Battle.',
    {
      forceId,
      unitId,
      reason: oneOf(['removed', 'lost'], 'By choice, or because its card says that it was lost for good.'),
    },
    ({ forceId, unitId }, names) => `${names.unit(unitId)} left ${names.force(forceId)}'s Order of Battle.`,
  ),
  UnitRestored: event(
    'A removal by choice was retracted. The unit is back with all that it had.',
    { forceId, unitId },
    ({ forceId, unitId }, names) => `${names.unit(unitId)} returned to ${names.force(forceId)}.`,
  ),
  RefitApplied: event(
    'A requisition changed a unit.',
    { forceId, requisitionId, unitId, unit: Unit },
    ({ unit }) => `${unit.name} was refitted and now costs ${unit.points} points.`,
  ),
  RefitRefused: event(
    'The Order of Battle could not take a requisition, whose RP are then refunded.',
    { forceId, requisitionId, unitId, code: label('The rule.'), detail: Type.String({ description: 'Why.' }) },
    ({ unitId, detail }, names) => `${names.unit(unitId)} could not be refitted: ${detail}`,
  ),
  SupplyLimitChanged: event(
    "A force's Supply Limit moved.",
    { forceId, change: signed('By how much.'), supplyLimit: signed('The new limit.') },
    ({ forceId, supplyLimit }, names) => `${names.force(forceId)}'s Supply Limit is now ${supplyLimit}.`,
  ),
  OpeningBalanceApproved: event(
    'An organiser accepted the past of an imported force. Its units are added earlier in the same commit.',
    { forceId, importId: id('the import'), balance: OpeningBalance, rules: RulesVersion },
    ({ forceId }, names) => `${names.force(forceId)}'s opening balance was approved.`,
  ),
};
export type RosterEvent = EventOf<typeof rosterEvents>;
