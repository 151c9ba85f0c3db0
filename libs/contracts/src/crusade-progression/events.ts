import { Type, type Static } from '@sinclair/typebox';
import { Die, FiledSide, HonourChoice, exact, flag, label, labels, listOf, oneOf, whole } from '@warledger/rules';
import { digest, id, type EventOf } from '../event';
import { cardEvents } from './card-events';
import { forceEvent } from './force-event';
import { rosterOrderEvents } from './roster-orders';

const unitId = id('the unit');
const choiceId = id('the honour, requisition or grant');
const rollId = id('the roll');
const sentence = (description: string): ReturnType<typeof Type.String> => Type.String({ description });

export const ForceResult = exact(
  {
    won: Type.Boolean({ description: 'Whether the force won.' }),
    vp: whole('Its score.'),
    opponentVp: whole('The best score against it.'),
  },
  'A confirmed result, as one force sees it.',
);
export type ForceResult = Static<typeof ForceResult>;

export const ForceBattle = exact(
  {
    battleId: id('the battle'),
    filed: Type.Boolean({ description: 'Its side has been filed.' }),
    held: flag('Nothing of it lands until the result is confirmed.'),
    unrewarded: flag('Its player had no rewarded game left, so it leaves the cards as they were.'),
    result: Type.Optional(ForceResult),
    awaiting: Type.Optional(FiledSide),
  },
  'How far a battle has come for one force. `awaiting` is its side, while rewards depend on the result.',
);
export type ForceBattle = Static<typeof ForceBattle>;

export const RollSubject = exact(
  {
    table: Type.Optional(label('The id of a table of Battle Traits.')),
    weapon: Type.Optional(label('The weapon to modify.')),
  },
  'What an honour is rolled on.',
);
export type RollSubject = Static<typeof RollSubject>;

export const ChoiceKind = oneOf(
  ['honour', 'requisition', 'grant', 'counter', 'badge', 'setback', 'late-grant'],
  'What was chosen.',
);

export const Dependant = exact(
  {
    choiceId,
    kind: ChoiceKind,
    unitId: Type.Optional(unitId),
    summary: sentence('The choice, in words.'),
    outcome: oneOf(['revoked', 'stands', 'reinstated'], 'It is revoked, is let stand, or is legal again.'),
    because: Type.Optional(sentence('The rule that it now breaks.')),
  },
  'A later choice that a correction touches. Its `choiceId` goes in `letStand`.',
);
export type Dependant = Static<typeof Dependant>;

const requisition = {
  requisitionId: id('the requisition'),
  requisition: label("The requisition's name."),
  cost: whole('Its price in RP.'),
};
const roll = {
  rollId,
  unitId,
  on: RollSubject,
  purpose: sentence('What the roll is for. No purpose is rolled twice.'),
};

export const progressionEvents = {
  ...rosterOrderEvents,
  ...cardEvents,
  CrusadeRecordUpdated: forceEvent(
    "A force's Crusade record was opened, or its name or player changed.",
    {
      seasonId: id('its season'),
      memberId: id('its player'),
      name: label('Its name.'),
      faction: label('Its faction.'),
    },
    ({ name }) => `The Crusade record of ${name} is up to date.`,
  ),
  BattleRecorded: forceEvent(
    "A force's report or result reached its cards.",
    { battle: ForceBattle },
    ({ forceId, battle }, names) =>
      battle.unrewarded
        ? `The battle leaves the cards of ${names.force(forceId)} as they were.`
        : battle.held
          ? `The rewards of ${names.force(forceId)} wait for the result.`
          : `The battle reached the cards of ${names.force(forceId)}.`,
  ),
  HonourChosen: forceEvent(
    'A player picked a Battle Honour.',
    { choiceId, unitId, choice: HonourChoice, rollId: Type.Optional(rollId) },
    ({ unitId, rollId }, names) => `An honour was ${rollId ? 'rolled' : 'chosen'} for ${names.unit(unitId)}.`,
  ),
  RequisitionBought: forceEvent(
    'A requisition was bought and has taken effect.',
    { ...requisition, unitId: Type.Optional(unitId) },
    ({ forceId, requisition, cost, unitId }, names) =>
      `${names.force(forceId)} bought ${requisition}${unitId ? ` for ${names.unit(unitId)}` : ''} at ${cost} RP.`,
  ),
  RequisitionRefunded: forceEvent(
    'The Order of Battle refused a refit, so its RP went back.',
    { ...requisition, unitId, code: label('The rule.'), detail: sentence('Why the refit was refused.') },
    ({ requisition, unitId }, names) => `${requisition} for ${names.unit(unitId)} was refunded.`,
  ),
  UpdateDeferred: forceEvent(
    'A battle or ruling arrived during a refit, and lands when that is settled.',
    { position: Type.Integer({ minimum: 1, description: 'The position of this commit.' }) },
    ({ forceId }, names) => `The cards of ${names.force(forceId)} wait for a refit to be settled.`,
  ),
  GrantMade: forceEvent(
    'An organiser made a grant or a penalty. The events that follow are its effects.',
    { choiceId, unitId: Type.Optional(unitId), reasonDigest: digest("the organiser's reason") },
    ({ forceId, unitId }, names) => `An organiser adjusted ${unitId ? names.unit(unitId) : names.force(forceId)}.`,
  ),
  LateGrantTaken: forceEvent(
    'A force that joined late took its grant. The events that follow are its effects.',
    { choiceId, units: listOf(exact({ unitId }, 'A unit.'), 'The units that it promotes.') },
    ({ forceId }, names) => `${names.force(forceId)} took the late joiner's grant.`,
  ),
  HonourRollOpened: forceEvent(
    "A platform roll for an honour waits for the player's nonce. DiceCommitted follows.",
    { ...roll, seedDigest: digest('the seed') },
    ({ unitId }, names) => `An honour is to be rolled for ${names.unit(unitId)}.`,
  ),
  HonourRolled: forceEvent(
    'Dice were rolled for an honour. When the platform rolled them, DiceRolled follows with the proof.',
    {
      ...roll,
      dice: listOf(Die, 'The dice, re-rolls included.', 1000),
      results: listOf(labels('One trait, or the modifications of one weapon.'), 'What the player may keep.'),
    },
    ({ unitId, results }, names) =>
      `The dice gave ${names.unit(unitId)} ${results.map((result) => result.join(' with ')).join(' or ')}.`,
  ),
  HonourRollWitnessed: forceEvent(
    'Another player vouched for dice rolled at the table.',
    { rollId, unitId, witness: id('the member who saw them') },
    ({ unitId }, names) => `The roll for ${names.unit(unitId)} was witnessed.`,
  ),
  CardsCorrected: forceEvent(
    "A force's history was played again with a ruling or a retraction. The events that follow are the difference.",
    {
      retracted: Type.Optional(choiceId),
      reasonDigest: Type.Optional(digest('the reason for the retraction')),
      dependants: listOf(Dependant, 'The later choices whose standing changed.', 100_000),
      brokenRules: Type.Optional(
        listOf(sentence('A rule.'), 'The rules that the amended side breaks. It counts all the same.'),
      ),
    },
    ({ forceId, retracted, dependants }, names) =>
      [
        `The cards of ${names.force(forceId)} were corrected after a ${retracted ? 'retraction' : 'ruling'}.`,
        ...dependants.map(({ summary, outcome }) => `${summary} ${outcome === 'stands' ? 'stands' : `is ${outcome}`}.`),
      ].join(' '),
  ),
};
export type ProgressionEvent = EventOf<typeof progressionEvents>;
