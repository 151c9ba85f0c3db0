import { commandPointsOf, markersOf, nephilim9e, type Statement } from '.';
import { END, everyRound, hold, kill, lose, mark, say, Table, tagged, times } from './testing/table';

// Markers come in pairs, player A's first, from the home markers outwards. The centre marker is the last.
type Case = [mission: string, first: number, second: number, cp: number, ...facts: (Statement | Statement[])[]];

const cases: Case[] = [
  // Marker 3 stays held with nobody on it until the enemy takes it in round 3
  [
    'cleanse-the-land',
    12 + 12 + 4 + 4,
    3,
    10,
    hold('1s', '1'),
    hold(1, '13'),
    tagged(1, 'ranged', 'on-marker'),
    mark('2c', 'secured', '3'),
    hold(2, '1'),
    hold('3e', '3', 1),
  ],
  [
    'deliverance',
    12 + 12 + 12 + 8,
    3 * 2 + 2 * 3 + 4,
    10,
    hold(1, '345'),
    mark('3s', 'gamma', '3', 1),
    mark('4s', 'beta', '4'),
  ],
  ['desperate-raid', 8 + 12 + 0 + 0, 3 + 3, 10 + 2, hold(1, '12'), hold(2, '124'), hold(3, '1'), hold('3e', '56', 1)],
  ['sacred-ground', 12 + 12 + 8 + 8, 1 + (2 + 2) + 3 * (1 - 1), 4, hold(1, '13'), hold(2, '1234'), hold(3, '3')],
  [
    'ascension',
    8,
    2 + 2 + 3 + 3,
    8,
    hold(1, '5'),
    hold(2, ''),
    tagged(3, 'melee', 'near-centre'),
    kill(4, 'melee', 'Warlord'),
    say('2s', 'warlord-away'),
    say('2es', 'warlord-away'),
    say(END, 'warlord-ascended'),
  ],
  [
    'surge-of-faith',
    0,
    2 + 2 + 3 + 4,
    10,
    mark(1, 'surged', '3'),
    mark(2, 'surged', '3'),
    mark(3, 'surged', '4'),
    mark(4, 'surged', '2'),
  ],
  [
    'rise-of-the-machine-spirit',
    12 + 12 + 8 + 8,
    3 + 1,
    10,
    hold(1, '1345'),
    mark('2c', 'inloaded', '3'),
    mark('3c', 'inloaded', '4'),
    mark('3c', 'inload-secured', '4'),
    hold(3, ''),
  ],
  ['display-of-spiritual-might', 0, 3 + 2, 6 + 2, times(4, () => kill(1)), kill(2), kill('2e', 'melee')],
  [
    'reconnaissance-mission',
    0,
    10,
    10,
    mark(1, 'reconnoitred', '1'),
    mark('3s', 'reconnoitred', '3'),
    mark(END, 'reconnoitred', '4'),
  ],
  ['recover-the-relics', 8 + 12 + 8 + 8, 1, 2 + 2 + 1, hold(1, '3'), hold(2, '12'), hold(3, '1'), kill(3)],
  [
    'tear-down-their-icons',
    0,
    2 * 4,
    10,
    say(1, 'primed'),
    say('3c', 'primed'),
    say(3, 'primed'),
    say('3e', 'defused', true, 1),
  ],
  ['tear-down-their-icons', 0, 15, 10, everyRound((round) => say(round, 'primed'))],
  [
    'data-scry-salvage',
    12 + 8 + 8 + 8,
    3 + 2,
    10,
    hold(1, '13456'),
    say(1, 'intercepted'),
    mark('2c', 'terminals-secured', '34'),
    hold(2, ''),
    say(3, 'intercepted'),
  ],
  ['abandoned-sanctuaries', 8, 2 + 2 + 2 + 4, 10, tagged(1, 'ranged', 'near-centre'), hold(4, '5')],
  // Round 1's loss finds nothing to take, and that is made good on a line of its own
  [
    'conversion',
    12 + 8 + 8,
    -1 + (4 + 2) + 3 * (2 - 1),
    6,
    hold(2, '123'),
    hold(3, '3'),
    lose('3e', 'melee', 'Warlord'),
  ],
  ['the-scouring', 0, 6, 10, mark('2s', 'scanned', '1'), mark(END, 'scanned', '5')],
  ['tide-of-conviction', 8 + 8, 2 + 2 + 8, 5, hold(3, '14'), hold(5, '1246')],
  ['death-and-zeal', 12, 2 + 3, 10, hold(4, '12345'), tagged(5, 'melee', 'on-marker')],
  [
    'secure-missing-artefacts',
    8 + 8,
    3 + 3,
    10,
    mark('setup', 'priority', '3'),
    mark('setup', 'priority', '2', 1),
    hold(1, '3'),
    hold(3, ''),
  ],
];

it('has a case for each of the 18 missions', () => {
  expect(nephilim9e.missions).toHaveLength(18);
  expect(new Set(cases.map(([id]) => id))).toEqual(new Set(nephilim9e.missions.map(({ id }) => id)));
});

it.each(cases.map(([id, first, second, cp, ...facts]) => ({ id, first, second, cp, facts: facts.flat() })))(
  '$id scores $first and $second, and gives $cp CP',
  ({ id, first, second, cp, facts }) => {
    const table = new Table().setUp(id).play(facts);
    const primaries = table.score().objectives.filter(({ kind }) => kind === 'primary');
    expect(primaries.map(({ vp }) => vp)).toEqual([first, second]);
    expect(table.score().primary).toBe(Math.min(45, first + second + (id === 'conversion' ? 1 : 0)));
    expect(commandPointsOf(nephilim9e, table.game, 0).gained).toBe(cp);
  },
);

it("scores the second player's last hold at the end of the turn", () => {
  const table = new Table().setUp('the-scouring').play([hold('5ec', '1', 1), hold('5e', '12', 1)]);
  expect(table.vp('take-and-hold', 1)).toBe(12);
});

it("mirrors Surge of Faith's table for player B", () => {
  const table = new Table().setUp('surge-of-faith').play([mark('1e', 'surged', '3', 1), mark('2e', 'surged', '1', 1)]);
  expect(table.vp('surge-of-faith', 1)).toBe(3 + 4);
});

it('moves lettered markers, one of each letter to a player', () => {
  const move = (subject: string, x: number, y: number, side: 0 | 1 = 0) => ({
    ...say('setup', 'marker-moved', { x, y }, side),
    subject,
  });
  const table = new Table().setUp('secure-missing-artefacts').state(move('1', 12, 30));
  expect(markersOf(nephilim9e, table.game)[0]).toMatchObject({ id: '1', label: 'A', x: 12, y: 30 });
  expect(table.refusal(move('3', 15, 12))).toMatch('only one marker labelled A');
  expect(table.refusal(move('1', 15, 33, 1))).toMatch('has moved already');
  expect(table.refusal(move('2', 45, 17))).toMatch('within 6"');
  expect(table.refusal(move('5', 30, 23))).toMatch('marker-fixed');
});
