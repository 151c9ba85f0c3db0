import type { Static } from '@sinclair/typebox';
import { exact, flag, label, listOf, oneOf, whole } from '../../crusade/schema';
import { Measure } from './measure';
import { id, Keywords, KeywordTest, maybe, place, Rounds, sentence, Timing } from './parts';

/** Facts that every pack has. */
export const HOLDS = 'holds';
export const CASUALTY = 'casualty';
export const BATTLE_READY = 'battle-ready';
export const MARKER_MOVED = 'marker-moved';
export const STANDARD_FACTS: readonly string[] = [HOLDS, CASUALTY, BATTLE_READY, MARKER_MOVED];

export const Option = exact({ id: id('Its id.'), name: label('Its name.') }, 'An answer to choose.');
export type Option = Static<typeof Option>;

const UnitChoice = exact(
  {
    own: flag("From the player's own army, instead of the enemy's."),
    keywords: maybe(KeywordTest),
    prefer: maybe(Keywords),
    warlord: flag('The Warlord must be one of them.'),
    costliest: flag('They must be the costliest.'),
  },
  'Which units may be named. If any has a keyword under `prefer`, only those may.',
);

export const Fact = exact(
  {
    id: id('Its id.'),
    question: sentence('What the player is asked.'),
    type: oneOf(
      ['flag', 'count', 'cards', 'choice', 'choices', 'markers', 'units', 'tag'],
      'Yes or no; a number; a number for each card; one option; several; markers; units; or a detail of a casualty.',
    ),
    asked: maybe(listOf(Timing, 'When it can be stated. A tag has no time of its own.', 5)),
    rounds: maybe(Rounds),
    max: maybe(whole('The greatest number, or the most things named, in one answer.', 1, 1000)),
    limit: maybe(Measure),
    options: maybe(listOf(Option, 'The answers to choose from.', 30)),
    ...place,
    beyond: maybe(whole("Markers must be further than this from the player's deployment zone, in inches.", 1, 60)),
    lastResort: maybe(place.area),
    units: maybe(UnitChoice),
    mostCards: maybe(whole('The most different cards in a battle.', 1, 100)),
    required: flag('Play cannot go on without it, and it names as many things as `max` allows.'),
    secret: flag('It is hidden from the other player until both have answered.'),
    byOpponent: flag('The opponent makes this choice.'),
    role: maybe(oneOf(['attacker', 'defender'], 'Only this player is asked.')),
    armyHas: maybe(Keywords),
    notAhead: flag('Only for a player who is not ahead on primary VP.'),
    action: flag("An action begun in the player's turn. Completions begun in one turn share `max`."),
    once: flag('A thing cannot be named again while its first naming stands.'),
    within: maybe(id('It may name only what this other fact has named.')),
    group: maybe(id('Facts of one group name different things, and a casualty has one tag of a group.')),
    clearedBy: maybe(id('A marker named by this other fact no longer stands.')),
    lostToOpponent: flag('A marker no longer stands once the opponent controls it at the start of a turn.'),
    deniesControl: flag('The opponent can never again control a marker that it names.'),
  },
  'Something that a player states. `limit` bounds its total over the battle; with `armyHas`, only an army that has ' +
    "one of those keywords is asked; markers in `lastResort` may be named only with all those in no man's land.",
);
export type Fact = Static<typeof Fact>;
