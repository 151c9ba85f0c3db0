import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, labels, listOf, whole } from '../../crusade/schema';
import { Fact } from './fact';
import { Mission } from './mission';
import { Cap, Objective, Secondary } from './objective';
import { id, Keywords, maybe, MOST_ROUNDS, sentence } from './parts';

export const BattleSize = exact(
  {
    id: id('Its id.'),
    name: label('Its name.'),
    points: whole('The points limit.', 1),
    startingCp: maybe(whole('Command points before any are spent on the army.', 0, 100)),
    sameDatasheet: maybe(whole('The most units of one datasheet.', 1, 100)),
    hours: maybe(whole('How long a battle may take.', 1, 24)),
  },
  'A battle size.',
);
export type BattleSize = Static<typeof BattleSize>;

export const Faction = exact(
  {
    id: id('Its id.'),
    name: label('Its name.'),
    keywords: maybe(Keywords),
    parent: maybe(id('The faction that it is a sub-faction of.')),
    noSuccessors: flag('No other sub-faction may borrow its objectives.'),
  },
  'A faction. Every unit must have its name or one of its keywords.',
);
export type Faction = Static<typeof Faction>;

const ArmyRules = exact(
  {
    warlordTraitCp: whole('What a Warlord Trait costs.', 0, 100),
    relicCp: whole('What a Relic costs.', 0, 100),
    unlimitedRoles: labels('Battlefield Roles that are free of the datasheet limit.'),
    tooBroad: labels('Faction keywords that cannot bind a detachment.'),
    freeSlots: labels('Selectable keywords that may differ between units.'),
    freeUnits: labels('Units with these keywords may select differently from the rest.'),
    allies: labels("Units with these keywords do not affect the army's faction."),
  },
  'Checks on army lists and reserves.',
);

const Caps = exact(
  {
    primary: maybe(Cap),
    primaryPerRound: maybe(Cap),
    secondary: maybe(Cap),
    secondaryPerRound: maybe(Cap),
    eachSecondary: maybe(Cap),
    objectives: maybe(Cap),
    total: maybe(Cap),
  },
  'The most VP that count. `objectives` bounds all but Battle Ready.',
);

export const MissionPack = exact(
  {
    id: id('Its id.'),
    version: whole('Its version.', 1),
    name: label('Its name.'),
    notes: maybe(listOf(sentence('A note.'), 'Sources, and rules that are not computed.', 20)),
    rounds: whole('Battle rounds in a game.', 1, MOST_ROUNDS),
    caps: Caps,
    battleReady: maybe(whole('VP for a painted army.', 1, 100)),
    concession: maybe(whole('A player who concedes scores 0, and the other at least this from objectives.', 0, 1000)),
    battleSizes: maybe(listOf(BattleSize, 'Its battle sizes.', 10)),
    armies: maybe(ArmyRules),
    factions: maybe(listOf(Faction, 'The factions that its secondaries name.', 100)),
    picks: maybe(
      exact(
        { count: whole('How many.', 1, 6), defaults: listOf(id('A secondary.'), 'For a player who picks none.', 6) },
        'Players pick secondaries, one to a category. Without this, all secondaries apply to both.',
      ),
    ),
    missions: Type.Array(Mission, { minItems: 1, maxItems: 60, description: 'Its missions.' }),
    primaries: listOf(Objective, 'The primary objectives that missions name.', 100),
    secondaries: maybe(listOf(Secondary, 'Its secondary objectives.', 200)),
    extras: maybe(listOf(Objective, 'The extra objectives that missions name.', 20)),
    facts: maybe(listOf(Fact, 'What players state.', 400)),
  },
  'A mission pack.',
);
export type MissionPack = Static<typeof MissionPack>;

export function factIn(pack: MissionPack, factId: string | undefined): Fact | undefined {
  return factId === undefined ? undefined : pack.facts?.find((fact) => fact.id === factId);
}
