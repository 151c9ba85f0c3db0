import { Type, type Static } from '@sinclair/typebox';
import { Die } from '../dice/die';
import { Honour } from './card';
import { BattleRole, exact, flag, label, labels, listOf, signed, whole } from './schema';

const times = (description: string): ReturnType<typeof whole> => whole(description, 0, 200);

export const UnitReport = exact(
  {
    unitId: label("The unit's id."),
    kills: Type.Optional(times('Enemy units that it destroyed. An Attached unit credits each to one of its parts.')),
    rangedKills: Type.Optional(times('Of those, the ones shot.')),
    meleeKills: Type.Optional(times('Of those, the ones that fell in melee.')),
    behemothKills: Type.Optional(times('Of those, STRIDING BEHEMOTHS units that were not TITANIC.')),
    titanicBehemothKills: Type.Optional(times('Of those, TITANIC STRIDING BEHEMOTHS units.')),
    destroyed: flag('It was destroyed at the end of the battle. An Out of Action roll implies this.'),
    outOfAction: Type.Optional(Die),
    outOfActionModifier: Type.Optional(whole("From the enemy's rules, such as -2 for Thunderous Blows.", -6, 6)),
    scar: Type.Optional(label('The scar taken for a failed test.')),
    scarDice: Type.Optional(listOf(Die, 'The dice rolled for the scar, re-rolls included.', 100)),
    loseHonour: Type.Optional(label('The honour lost to a Devastating Blow.')),
    attachedTo: Type.Optional(label('For a Leader, the id of its Bodyguard unit.')),
    painted: flag('It is painted.'),
  },
  'What one fielded unit did.',
);
export type UnitReport = Static<typeof UnitReport>;

export const Achievement = exact(
  {
    unitId: label('The unit that achieved it.'),
    deed: Type.Optional(label("The deed's id. The Agenda's first, unless stated.")),
    times: Type.Optional(whole('How often. Once, unless stated.', 1, 200)),
    dice: Type.Optional(listOf(Die, 'One die for each time, where the XP is rolled for.')),
  },
  'A unit achieving an Agenda.',
);
export type Achievement = Static<typeof Achievement>;

export const AgendaReport = exact(
  { id: label("The Agenda's id."), achievements: listOf(Achievement, 'Who achieved it.') },
  'An Agenda that the side picked.',
);
export type AgendaReport = Static<typeof AgendaReport>;

export const BlessingReport = exact(
  {
    id: label("The Blessing's id."),
    enemyUnits: Type.Optional(times('For Mass Devouring: units in the enemy army.')),
    enemyUnitsBroken: Type.Optional(times('For Mass Devouring: those destroyed or Below Half-strength at the end.')),
  },
  'A Blessing that the Underdog picked.',
);
export type BlessingReport = Static<typeof BlessingReport>;

export const VictorChoices = exact(
  {
    unitIds: Type.Optional(labels('The units picked for XP, a further mark or an honour.')),
    die: Type.Optional(Die),
    reroll: Type.Optional(Die),
    conditionMet: flag("The condition of the bonus's further reward was met."),
  },
  "The side's choices for the victor bonus. They count only if its win is confirmed.",
);
export type VictorChoices = Static<typeof VictorChoices>;

export const SideReport = exact(
  {
    units: listOf(UnitReport, 'The army.'),
    faction: Type.Optional(label("The army's Faction keyword. The force's, unless stated.")),
    detachment: Type.Optional(label("The army's detachment.")),
    warlord: Type.Optional(label("The Warlord's unit id. The first CHARACTER, unless stated.")),
    role: Type.Optional(BattleRole),
    summoned: Type.Optional(labels('Units added during the battle. They leave no trace on the Order of Battle.')),
    marked: Type.Optional(labels('Ids of the units Marked for Greatness.')),
    agendas: Type.Optional(listOf(AgendaReport, 'Its Agendas.', 20)),
    blessings: Type.Optional(listOf(BlessingReport, 'Its Blessings.', 20)),
    opponentCrusadePoints: Type.Optional(signed("The enemy army's Crusade points, for when that side has not filed.")),
    victorBonus: Type.Optional(VictorChoices),
    witnessedBy: Type.Optional(label('The id of the player who saw the dice rolled at the table.')),
  },
  'What a player states for their side of a battle.',
);
export type SideReport = Static<typeof SideReport>;

export const FiledUnit = exact(
  {
    ...UnitReport.properties,
    name: label('Its name then.'),
    datasheet: label('Its datasheet then.'),
    points: whole('Its points then.'),
    crusadePoints: signed('Its Crusade points then.'),
    honours: listOf(Honour, 'Its honours then.'),
    scars: labels('Its scars then.'),
    kills: times('Enemy units that it destroyed.'),
    destroyed: Type.Boolean({ description: 'It was destroyed at the end of the battle.' }),
  },
  'A fielded unit, frozen as it went into the battle, with what it did.',
);
export type FiledUnit = Static<typeof FiledUnit>;

export const FiledSide = exact(
  {
    ...SideReport.properties,
    units: listOf(FiledUnit, 'The army.'),
    size: label("The battle size's id."),
    mission: Type.Optional(label("The mission's id.")),
    skirmish: flag('The battle was a skirmish.'),
    points: whole("The army's points."),
    crusadePoints: signed("The army's Crusade points."),
    underdogGap: whole("How far its Crusade points fell short of the enemy's. 0 if they did not, or if unknown."),
    warnings: listOf(Type.String(), 'What looked odd, and was accepted.', 1000),
  },
  "A side's report as it was accepted.",
);
export type FiledSide = Static<typeof FiledSide>;
