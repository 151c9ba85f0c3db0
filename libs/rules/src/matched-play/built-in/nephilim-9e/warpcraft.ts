import { allOf, destroyed, each, flag, inBattle, markerAction, markerList, objective, said, tally } from './forms';
import type { Written } from './forms';

const [END, TURN] = ['battle-end', 'turn-end'] as const;

const atMarkers = (name: string, faction: string, done: string): Written =>
  objective(
    name,
    faction,
    [markerAction(done, TURN, `Which marker did you complete ${name} on?`, { max: 1 })],
    [each(3, TURN, `Markers ${done}`, said(done))],
    {
      summary: 'Psychic action, warp charge 4: one Psyker a turn, at a marker that you control, once for each marker.',
    },
  );

export const warpcraft: Written[] = [
  objective(
    'Abhor the Witch',
    undefined,
    [],
    [
      each(3, END, 'Psyker Characters destroyed', destroyed({ final: true, keywords: allOf('Psyker', 'Character') })),
      each(
        2,
        END,
        'Other Psykers destroyed',
        destroyed({ final: true, keywords: { all: ['Psyker'], none: ['Character'] } }),
      ),
    ],
    { armyLacks: ['Psyker'] },
  ),
  objective(
    'Warp Ritual',
    undefined,
    [flag('warp-ritual', TURN, 'Did you complete the Warp Ritual this turn?')],
    [tally({ 1: 3, 2: 7, 3: 12 }, END, 'Rituals completed', inBattle('warp-ritual'))],
    { summary: 'Psychic action, warp charge 3: one Psyker Character within 6" of the centre.' },
  ),
  objective(
    'Psychic Interrogation',
    undefined,
    [flag('interrogation', TURN, 'Did you complete a Psychic Interrogation this turn?')],
    [each(3, TURN, 'Interrogation completed', said('interrogation'))],
    {
      summary:
        'Psychic action, warp charge 4: one Psyker Character within 24" of an enemy Character. A test that reaches that Character’s Leadership gains you 1 CP.',
    },
  ),
  objective(
    'Purifying Ritual',
    'grey-knights',
    [markerList('purified', TURN, 'Which markers did you purify this turn?')],
    [tally({ 1: 1, 2: 2, 3: 4, 4: 5 }, TURN, 'Markers purified', said('purified'))],
    { summary: 'Psychic action, warp charge 5: any number of Psykers, each at a different marker that you control.' },
  ),
  atMarkers('Mutate Landscape', 'thousand-sons', 'mutated'),
  atMarkers('Scry Futures', 'asuryani', 'scried'),
  objective(
    'Weave Veil',
    'harlequins',
    [flag('veiled', TURN, 'Did you veil a new enemy unit this turn?')],
    [each(3, TURN, 'A unit veiled', said('veiled'))],
    {
      summary:
        'Psychic action, warp charge 3 and 1 more for each success: one Shadowseer within 18" of a unit not yet veiled.',
    },
  ),
];
