import { Type, type Static } from '@sinclair/typebox';
import {
  HonourCategory,
  exact,
  flag,
  label,
  labels,
  listOf,
  runningBalance,
  runningTotal,
  signed,
  whole,
} from './schema';

export const Unit = exact(
  {
    name: label('Unique within its force.'),
    datasheet: label("Its datasheet's name."),
    points: whole('Its whole cost, with wargear and any Enhancement.'),
    models: whole('How many models it has.', 1, 1000),
    keywords: labels("Its datasheet's keywords."),
    factionKeywords: labels('Its Faction keywords.'),
    selectableKeywords: labels('Keywords chosen when it joined, such as its Chapter.'),
    grantedKeywords: labels('Keywords that a detachment gives it.'),
    weapons: labels('Its weapons.'),
    wargear: labels('Its other wargear.'),
    enhancement: Type.Optional(label('Its Enhancement.')),
    splitGroup: Type.Optional(label('Shared by the parts of a split unit, which are fielded together.')),
    composition: Type.Optional(
      listOf(exact({ name: label('The model.'), count: whole('How many.', 1, 1000) }, 'Models.'), 'Its models.'),
    ),
    selectedRules: Type.Optional(labels('Rules that it selects before a battle.')),
  },
  'A unit as its Order of Battle lists it.',
);
export type Unit = Static<typeof Unit>;

export const Honour = exact(
  {
    category: HonourCategory,
    name: label("The trait's or relic's name. Weapon Modifications go by their weapon's name."),
    modifications: Type.Optional(labels('The Weapon Modifications.')),
    tier: Type.Optional(label("The id of a relic's tier.")),
    weapon: Type.Optional(label('The weapon that became this relic.')),
    grantedBy: Type.Optional(label('The honour that brought this one, which then takes no slot and adds no points.')),
    crusadePoints: Type.Optional(signed('What it adds, for an honour that the pack does not know.')),
  },
  'A Battle Honour.',
);
export type Honour = Static<typeof Honour>;

export const BonusHonour = exact(
  { source: label('What won it.'), category: Type.Optional(HonourCategory) },
  'An honour won by other means than a rank, and not yet chosen.',
);
export type BonusHonour = Static<typeof BonusHonour>;

export const Tallies = exact(
  {
    battles: runningTotal('Battles that it took part in.'),
    survived: runningTotal('Battles that it survived.'),
    kills: runningTotal('Enemy units destroyed.'),
    rangedKills: runningTotal('Of those, the ones known to have been shot.'),
    meleeKills: runningTotal('Of those, the ones known to have fallen in melee.'),
    agendas: runningTotal('Times that it achieved an Agenda.'),
  },
  'Combat tallies.',
);
export type Tallies = Static<typeof Tallies>;

export const Counter = exact(
  { id: label("The counter's id."), value: runningBalance('Its value.') },
  'A faction counter.',
);
export type Counter = Static<typeof Counter>;

export const Card = exact(
  {
    unitId: label("The unit's id."),
    ...Unit.properties,
    xp: runningTotal('Experience points.'),
    promotions: runningTotal('Ranks that it has gained. A rank lost to a penalty is not rewarded twice.'),
    tallies: Tallies,
    honours: listOf(Honour, 'The honours that it holds.'),
    honoursDue: runningTotal('Honours earned by rank and not yet chosen.'),
    bonusHonours: Type.Array(BonusHonour, { description: 'Honours won by other means and not yet chosen.' }),
    scars: labels('Its Battle Scars.'),
    setbacksDue: Type.Optional(
      runningTotal('Failed Out of Action tests whose scar or lost honour has still to be chosen.'),
    ),
    badges: labels('Its campaign badges.'),
    upgrades: labels('Lasting upgrades bought with requisitions.'),
    legendaryVeterans: flag('Its XP is uncapped and its limit of honours raised.'),
    veteran: Type.Optional(
      exact(
        {
          path: label("The path's id."),
          keyword: label("The path's keyword."),
          tally: runningTotal('Its tally marks.'),
        },
        'The veteran path that it follows.',
      ),
    ),
    counters: listOf(Counter, 'Its faction counters that have moved.'),
  },
  'A Crusade card. Rank and Crusade points are derived from it.',
);
export type Card = Static<typeof Card>;

export const OpeningCard = exact(
  {
    unitId: label("The unit's id."),
    xp: Type.Optional(whole('Its XP.')),
    honours: Type.Optional(listOf(Honour, 'Its honours, which need not be in the pack.', 50)),
    scars: Type.Optional(labels('Its scars, which need not be in the pack.')),
    tallies: Type.Optional(Type.Partial(Tallies)),
    honoursDue: Type.Optional(whole('Honours that it has earned and not chosen. None, unless stated.', 0, 50)),
    legendaryVeterans: flag('Taken for granted when its XP is above the cap.'),
  },
  'What a unit brings from an earlier record.',
);
export type OpeningCard = Static<typeof OpeningCard>;

export const OpeningBalance = exact(
  {
    rp: Type.Optional(whole('Its RP.')),
    supplyLimit: Type.Optional(whole('Its Supply Limit.')),
    battles: Type.Optional(whole('Its Battle tally.')),
    victories: Type.Optional(whole('Its victories.')),
    units: listOf(OpeningCard, 'Its units that have a past.', 500),
  },
  'What a force brings from an earlier record. It is taken as stated; a figure left out stays as it is.',
);
export type OpeningBalance = Static<typeof OpeningBalance>;

export function newCard(unitId: string, unit: Unit): Card {
  return {
    unitId,
    ...unit,
    xp: 0,
    promotions: 0,
    tallies: { battles: 0, survived: 0, kills: 0, rangedKills: 0, meleeKills: 0, agendas: 0 },
    honours: [],
    honoursDue: 0,
    bonusHonours: [],
    scars: [],
    badges: [],
    upgrades: [],
    counters: [],
  };
}
