import { Type, type Static } from '@sinclair/typebox';
import { Die } from '../dice/die';
import { BonusHonour, Card, Counter, Honour, Tallies, Unit } from './card';
import { exact, flag, label, listOf, oneOf, runningBalance, runningTotal } from './schema';

const unitId = label("The unit's id.");
const rule = label('The rule behind it, in the words that players use.');
const dice = Type.Optional(listOf(Die, 'The dice that decided it, re-rolls included.', 1000));

export const Boons = exact(
  {
    freeRequisitions: listOf(label("A requisition's id."), 'One entry for each free use before the next battle.'),
    recruitXp: Type.Array(runningTotal('XP.'), { description: 'What the next units added start on, in order.' }),
  },
  'Victor bonuses that wait to be used.',
);
export type Boons = Static<typeof Boons>;

export const ForceRecord = exact(
  {
    battles: runningTotal('Its Battle tally.'),
    victories: runningTotal('Its confirmed victories.'),
    counters: listOf(Counter, 'Its faction counters that have moved.'),
    boons: Boons,
    firstCharacter: Type.Optional(label('The id of the first CHARACTER that it added.')),
  },
  "A force's record, apart from its RP, supply and cards.",
);
export type ForceRecord = Static<typeof ForceRecord>;

/** Everything that can happen to a force's books. Each states an outcome, so applying it needs no rulebook. */
export const bookChanges = {
  CardOpened: exact(
    { unitId, unit: Unit, firstCharacter: flag("It is the force's first CHARACTER.") },
    'A unit got its Crusade card.',
  ),
  CardUpdated: exact({ unitId, unit: Unit }, "A unit's name, datasheet, models or wargear changed. Its history stays."),
  CardClosed: exact(
    { unitId, lost: flag('A correction found it lost for good.') },
    'A unit left the Order of Battle, and its card was put away.',
  ),
  UnitLost: exact(
    { unitId },
    'A unit failed an Out of Action test with no scar left to take and no honour left to lose.',
  ),
  CardReopened: exact({ unitId, rule }, 'A removed or lost unit came back with its card.'),
  CardRestated: exact({ unitId, card: Card, rule }, 'The parts of a card that no other event covers were set anew.'),
  RecordRestated: exact({ record: ForceRecord, rule }, "A force's tallies, counters and boons were set anew."),
  RpChanged: exact(
    {
      amount: runningBalance('RP gained or, if negative, spent.'),
      lostToCap: Type.Optional(runningTotal('RP beyond the cap.')),
      rule,
    },
    'A force gained or spent Requisition points.',
  ),
  SupplyLimitAdjusted: exact(
    { change: runningBalance('By how much.'), reason: rule },
    'A requisition, victor bonus, grant or correction moved the Supply Limit.',
  ),
  SupplyLimitNoted: exact(
    { change: runningBalance('By how much.'), reason: rule },
    'The Supply Limit that the Order of Battle set was noted with the cards.',
  ),
  BattleTallied: exact({}, "A force's Battle tally rose by one."),
  VictoryTallied: exact({}, "A force's victories rose by one."),
  TalliesMarked: exact(
    { unitId, tallies: Tallies, veteranMarks: Type.Optional(runningTotal('Marks for its veteran tally.')) },
    "These amounts were added to a unit's combat tallies.",
  ),
  ExperienceChanged: exact(
    {
      unitId,
      amount: runningBalance('XP gained or, if negative, taken.'),
      lostToCap: Type.Optional(runningTotal('XP beyond the cap.')),
      rule,
    },
    'A unit gained or lost Experience points.',
  ),
  RankGained: exact(
    { unitId, rank: label('The new rank.'), honoursDue: runningTotal('Honours that it makes due.') },
    'A unit was promoted.',
  ),
  BonusHonourWon: exact(
    { unitId, bonus: BonusHonour },
    'A unit won the right to an honour by other means than a rank.',
  ),
  HonourGained: exact(
    {
      unitId,
      honour: Honour,
      spent: Type.Optional(
        oneOf(['rank', 'bonus', 'tally'], 'What paid for it: an honour due, a bonus honour or the veteran tally.'),
      ),
      dice,
      rule,
    },
    'A unit gained a Battle Honour.',
  ),
  HonourForgone: exact({ unitId, rule }, 'A unit gave up an honour that was due, for an Enhancement.'),
  HonourLost: exact({ unitId, honour: Honour, rule }, 'A unit lost a Battle Honour.'),
  OutOfActionTested: exact(
    {
      unitId,
      die: Type.Optional(Die),
      modifier: runningBalance('Added to the roll.'),
      passed: Type.Boolean({ description: 'Whether it passed. Units that never gain XP always do.' }),
    },
    'A destroyed unit took its Out of Action test.',
  ),
  SetbacksDueChanged: exact(
    { unitId, amount: runningBalance('1 when a choice falls due, and -1 when it is made.') },
    "A failed test's scar or lost honour has to be chosen again, or has been.",
  ),
  ScarGained: exact({ unitId, scar: label('The scar.'), dice, rule }, 'A unit gained a Battle Scar.'),
  ScarRemoved: exact({ unitId, scar: label('The scar.'), rule }, 'A unit lost a Battle Scar.'),
  UpgradeGained: exact(
    {
      unitId,
      upgrade: label("The requisition's name."),
      legendaryVeterans: Card.properties.legendaryVeterans,
      veteran: Card.properties.veteran,
    },
    'A unit gained a lasting upgrade.',
  ),
  BadgeGained: exact({ unitId, badge: label('The badge.') }, 'A unit gained a campaign badge.'),
  BadgeRemoved: exact({ unitId, badge: label('The badge.') }, 'A unit lost a campaign badge.'),
  CounterChanged: exact(
    {
      unitId: Type.Optional(unitId),
      counter: label("The counter's id."),
      amount: runningBalance('Added to it.'),
      value: runningBalance('Its new value.'),
      rule,
    },
    'A faction counter of a force or a unit moved.',
  ),
  BoonsChanged: exact({ boons: Boons, rule }, 'Victor bonuses that wait to be used were won, used or lapsed.'),
};

export type BookChangeType = keyof typeof bookChanges;
export type BookChangeData<T extends BookChangeType> = Static<(typeof bookChanges)[T]>;
export type BookChange = { [T in BookChangeType]: { type: T; data: BookChangeData<T> } }[BookChangeType];

/** Picks out the events that `applyChange` folds, so that any service can keep a copy of the cards. */
export function isBookChange<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: BookChangeType }> {
  return Object.hasOwn(bookChanges, event.type);
}
