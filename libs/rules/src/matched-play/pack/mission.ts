import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, listOf, whole } from '../../crusade/schema';
import { Rule } from './objective';
import { id, maybe, MOST_MARKERS, MOST_ROUNDS, Point, sentence, Zone } from './parts';

export const Marker = exact(
  {
    id: id('Its id.'),
    ...Point.properties,
    label: maybe(label('Its letter on the map.')),
    zone: maybe(Zone),
    territory: maybe(Zone),
    onEdge: flag('It is within its deployment zone, but not wholly.'),
    centre: flag('It is the centre marker.'),
    estimated: flag('Its position was estimated from a drawing.'),
  },
  "An objective marker. With no `zone`, it is in no man's land.",
);
export type Marker = Static<typeof Marker>;

const Outline = Type.Array(Point, { minItems: 3, maxItems: 40, description: 'The corners of a polygon.' });
const Sides = exact({ a: Outline, b: Outline }, "Player A's and player B's.");

export const MissionMap = exact(
  {
    width: whole('Inches across.', 1, 240),
    height: whole('Inches down.', 1, 240),
    zones: maybe(Sides),
    territories: maybe(Sides),
    markers: listOf(Marker, 'Its objective markers.', MOST_MARKERS),
    source: maybe(sentence('Where the positions come from.')),
    unconfirmed: maybe(sentence('What no source confirms.')),
  },
  'A deployment map.',
);
export type MissionMap = Static<typeof MissionMap>;

export const Mission = exact(
  {
    id: id('Its id.'),
    name: label('Its name.'),
    size: maybe(id('Its battle size. Without one, it suits any.')),
    roll: maybe(whole('Its D33 result.', 11, 33)),
    primaries: listOf(id('A primary objective.'), 'Its primary objectives.', 4),
    extras: maybe(listOf(id('An extra objective.'), 'Objectives that are neither primary nor secondary.', 4)),
    notes: maybe(listOf(sentence('A rule.'), 'Its own rules and actions, in brief.', 10)),
    map: maybe(MissionMap),
    cp: maybe(listOf(Rule, 'Command points that it gives.', 6)),
    staysHeld: maybe(id('Markers named by this fact stay held until the opponent takes them.')),
    removals: maybe(
      listOf(
        exact({ fact: id('Names the marker.'), round: whole('The round.', 1, MOST_ROUNDS) }, 'A removal.'),
        'Markers that vanish at the start of a round.',
        6,
      ),
    ),
    moveWithin: maybe(whole('Before the battle each player moves one marker of each letter, this far at most.', 1, 60)),
  },
  'A mission.',
);
export type Mission = Static<typeof Mission>;
