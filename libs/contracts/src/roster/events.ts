import { Type } from '@sinclair/typebox';
import { OpeningBalance, RulesVersion, Unit, exact, flag, label, listOf, oneOf, signed, whole } from '@warledger/rules';
import { digest, event, id, type EventOf } from '../event';
import { Name } from '../league/events';
import { ForceRepriced } from './catalogue-events';

const forceId = id('the force');
const unitId = id('the unit');
const requisitionId = id('the requisition');
const importId = id('the import');
const notesOf = { forceId, unitId: Type.Optional(id('the unit, unless the notes are on the force')) };

export const rosterEvents = {
  ForceStarted: event(
    'A player started a Crusade force, or entered a matched-play season.',
    {
      forceId,
      seasonId: id('its season'),
      memberId: id('its player'),
      name: Name,
      faction: label('Its Faction keyword.'),
      supplyLimit: whole('Its first Supply Limit.'),
      rules: RulesVersion,
      matchedPlay: Type.Optional(flag('It is a matched-play entrant: it has no Order of Battle, cards, RP or XP.')),
    },
    ({ name, faction, matchedPlay }) =>
      `${name} (${faction}) ${matchedPlay ? 'entered the season' : 'joined the Crusade'}.`,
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
    ({ unit, change }) =>
      change === 'points' ? `${unit.name} now costs ${unit.points} points.` : `${unit.name} changed its ${change}.`,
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
  UnitCorrected: event(
    'A ruling or retraction undid or redid a refit, or brought back a unit that was lost. Its card already shows it.',
    { forceId, unitId, unit: Unit, returned: flag('It is no longer lost for good.') },
    ({ unit, returned }) =>
      returned
        ? `${unit.name} is no longer lost for good.`
        : `${unit.name} was corrected and now costs ${unit.points} points.`,
  ),
  RefitApplied: event(
    'A requisition changed a unit.',
    { forceId, requisitionId, unitId, unit: Unit, requisition: Type.Optional(label("The requisition's name.")) },
    ({ unit }) => `${unit.name} was refitted and now costs ${unit.points} points.`,
  ),
  RefitRefused: event(
    'The Order of Battle could not take a requisition, whose RP are then refunded.',
    { forceId, requisitionId, unitId, code: label('The rule.'), detail: Type.String({ description: 'Why.' }) },
    ({ unitId, detail }, names) => `${names.unit(unitId)} could not be refitted: ${detail}`,
  ),
  SupplyLimitChanged: event(
    "A force's Supply Limit moved.",
    {
      forceId,
      change: signed('By how much.'),
      supplyLimit: signed('The new limit.'),
      reason: Type.Optional(label('The rule that moved it.')),
      phase: Type.Optional(Type.Integer({ minimum: 1, description: 'The phase of the campaign that raised it.' })),
    },
    ({ forceId, supplyLimit }, names) => `${names.force(forceId)}'s Supply Limit is now ${supplyLimit}.`,
  ),
  ForceRepriced,
  NotesWritten: event(
    'The notes on a force or a unit were replaced.',
    { ...notesOf, notesDigest: Type.Optional(digest('the text, unless it is empty')) },
    ({ forceId, unitId }, names) => `The notes on ${unitId ? names.unit(unitId) : names.force(forceId)} changed.`,
  ),
  NotesErased: event(
    'Every version of the notes on a force or a unit was erased.',
    notesOf,
    ({ forceId, unitId }, names) => `The notes on ${unitId ? names.unit(unitId) : names.force(forceId)} were erased.`,
  ),
  ImportSubmitted: event(
    'An import that brings a past began to wait for an organiser. Its units have not joined yet.',
    {
      forceId,
      importId,
      units: listOf(exact({ unitId, unit: Unit }, 'A unit that would join.'), 'Its units.', 500),
      balance: OpeningBalance,
    },
    ({ forceId }, names) => `${names.force(forceId)}'s opening balance awaits an organiser.`,
  ),
  ImportRejected: event(
    'An organiser turned down a waiting import. None of it is applied.',
    { forceId, importId, reasonDigest: Type.Optional(digest('the reason')) },
    ({ forceId }, names) => `${names.force(forceId)}'s opening balance was rejected.`,
  ),
  ImportWithdrawn: event(
    'A waiting import was taken back.',
    { forceId, importId },
    ({ forceId }, names) => `${names.force(forceId)}'s opening balance was withdrawn.`,
  ),
  OpeningBalanceApproved: event(
    'An organiser accepted the past of an imported force. Its units are added earlier in the same commit.',
    { forceId, importId, balance: OpeningBalance, rules: RulesVersion },
    ({ forceId }, names) => `${names.force(forceId)}'s opening balance was approved.`,
  ),
};
export type RosterEvent = EventOf<typeof rosterEvents>;
