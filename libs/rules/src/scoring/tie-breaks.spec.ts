import { crusade10e } from '../crusade';
import { checkRanking, DEFAULT_TIE_BREAKS, formOf, leadingFigure, scoreSides, SeasonTable, tellEdge } from '.';
import type { TableScore, TableSide, TieBreak } from '.';

const outcome = (vp: number, against: number) => (vp > against ? 'win' : vp < against ? 'loss' : 'draw');

function season(...tieBreaks: TieBreak[]) {
  const table = new SeasonTable({ tieBreaks });
  let games = 0;
  const record = (sides: TableSide[], more: Partial<TableScore> = {}) => {
    const score = { playedAt: '2026-01-01T12:00:00Z', confirmation: ++games, elo: { start: 1500, k: 32 }, sides };
    table.set(`${games}`, { ...score, ...more });
    return `${games}`;
  };
  const play = (a: string, b: string, vpA = 60, vpB = 40) => {
    const sides = [
      { forceId: a, vp: vpA, outcome: outcome(vpA, vpB) },
      { forceId: b, vp: vpB, outcome: outcome(vpB, vpA) },
    ] as const;
    return record(scoreSides(crusade10e, { size: 'incursion', skirmish: false, sides }));
  };
  const row = (forceId: string) => table.rows().find((each) => each.forceId === forceId)!;
  const order = () => table.rows().map(({ forceId, rank }) => forceId + rank);
  const why = (forceId: string) => tellEdge(table.edgeOf(forceId)!, table.edgeOf(forceId)!.forceId);
  return { table, record, play, row, order, why };
}

const side = (forceId: string, result: TableSide['outcome'], more: Partial<TableSide> = {}): TableSide => ({
  forceId,
  outcome: result,
  vp: 50,
  vpAgainst: 50,
  campaignPoints: 1,
  twentyNil: 20,
  ...more,
});

it('parts equal records by the mean record of distinct opponents, and says so', () => {
  const { table, play, row, why } = season(...DEFAULT_TIE_BREAKS['matched-play']);
  const opponents = { a: [4, 3, 2, 0], b: [2, 2, 2, 2] };
  for (const [force, records] of Object.entries(opponents)) {
    for (const [index, wins] of records.entries()) {
      play(force, `${force}${index}`);
      for (let won = 0; won < wins; won++) play(`${force}${index}`, 'sparring');
    }
    play(force, `${force}0`);
  }
  expect(why('a')).toBe("above b on opponents' record, 2.25 to 2.00");

  table.adjust('a0', 'record', -4);
  const extra = play('a', 'late');
  expect(row('a').opponentsRecord).toBe(9 / 5);
  table.set(extra, undefined);
  expect(row('a').opponentsRecord).toBe(2.25);
});

it('plays head to head among the tied alone, and passes a circle on to the next tie-break', () => {
  const pair = season('record', 'headToHead', 'vp');
  pair.play('b', 'c', 100, 0);
  pair.play('a', 'b', 10, 9);
  expect([pair.order(), pair.why('a'), pair.why('b')]).toEqual([
    ['a1', 'b2', 'c3'],
    'above b on head to head, 1 to 0',
    'above c on record, 1 to 0',
  ]);
  pair.play('c', 'a', 50, 0);
  expect([pair.order(), pair.why('b')]).toEqual([['b1', 'c2', 'a3'], 'above c on VP, 109 to 50']);
});

it('counts a draw as half a win, and gives level forces no edge', () => {
  const { table, play, order, why } = season('record');
  play('a', 'b', 50, 50);
  play('c', 'd');
  expect([order(), table.edgeOf('a'), why('b')]).toEqual([
    ['c1', 'a2', 'b2', 'd4'],
    undefined,
    'above d on record, 0.5 to 0',
  ]);
});

it("scores every game by a season's own bands, but no walkover, and goes back without them", () => {
  const { table, play, record, row } = season('twentyNil');
  const bands = [
    { minDifference: 0, higher: 10, lower: 10 },
    { minDifference: 2, higher: 13, lower: 7 },
  ];
  const points = () => ['a', 'b', 'c'].map((force) => row(force).twentyNil);
  play('a', 'b', 86, 54);
  record([side('c', 'win')], { walkover: 'bye' });
  table.rankBy({ tieBreaks: ['twentyNil'], bands });
  play('a', 'b', 52, 50);
  expect(points()).toEqual([26, 14, 20]);
  table.rankBy({ tieBreaks: ['twentyNil'] });
  expect(points()).toEqual([16 + 10, 4 + 10, 20]);
  play('a', 'b', 52, 50);
  expect(points()).toEqual([36, 24, 20]);
  table.rankBy({ tieBreaks: ['twentyNil'], bands });
  expect(points()).toEqual([39, 21, 20]);
});

it('counts a walkover and a game against a guest in the record, and rates neither', () => {
  const { table, record, row, order } = season('record');
  record([side('a', 'win'), side('b', 'loss')], { walkover: 'forfeit' });
  const guestGame = record([side('a', 'win'), side('guest', 'loss', { guest: true })]);
  expect([order(), formOf(table.gamesOf('a')).played]).toEqual([['a1', 'b2'], 1]);
  expect([row('a'), row('b')]).toMatchObject([{ record: 2, elo: 1500 }, { elo: 1500 }]);
  table.set(guestGame, undefined);
  expect(row('a').record).toBe(1);
});

it('never sets allies against each other, and creates no rating in an uneven battle', () => {
  const { table, record, row } = season('record');
  const allies = (team: number, result: TableSide['outcome'], ...forces: string[]) =>
    forces.map((force) => side(force, result, { team }));
  record([...allies(1, 'win', 'a', 'b'), ...allies(2, 'loss', 'c', 'd')]);
  expect([row('a').elo, row('c').elo, [...table.opponentsOf('a').keys()]]).toEqual([1516, 1484, ['c', 'd']]);
  record([...allies(1, 'draw', 'a', 'c', 'e'), side('b', 'draw'), side('d', 'loss')]);
  expect(table.rows().reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(5 * 1500, 9);
});

it('adds hundredths exactly, so that equal sums are level', () => {
  const { record, row } = season('campaignPoints');
  for (const campaignPoints of [0.1, 0.2]) record([side('a', 'win', { campaignPoints }), side('c', 'loss')]);
  record([side('b', 'win', { campaignPoints: 0.3 }), side('c', 'loss')]);
  expect([row('a'), row('b')]).toMatchObject(Array(2).fill({ campaignPoints: 0.3, rank: 2 }));
});

it('holds a penalty for a force that has yet to enter', () => {
  const { table, row } = season('campaignPoints');
  table.adjust('a', 'campaignPoints', -2);
  table.enter('a', 1200);
  expect(row('a')).toMatchObject({ campaignPoints: -2, elo: 1200 });
});

it('puts a penalty on the first tie-break that takes one', () => {
  expect([leadingFigure(['wins', 'vp', 'record']), leadingFigure(['headToHead'])]).toEqual(['vp', 'campaignPoints']);
});

it.each([
  [[[1, 10, 10]], 'starts at a difference of 0'],
  [[[0, 11, 9]], 'must be even'],
  [
    [
      [0, 10, 10],
      [0, 11, 9],
    ],
    '0 follows 0',
  ],
  [
    [
      [0, 10, 10],
      [6, 9, 11],
    ],
    'gives the lower scorer more',
  ],
])('refuses the bands %j', (rows, cause) => {
  const bands = rows.map(([minDifference, higher, lower]) => ({ minDifference, higher, lower }));
  expect(JSON.stringify(checkRanking({ tieBreaks: ['vp'], bands }))).toContain(cause);
});
