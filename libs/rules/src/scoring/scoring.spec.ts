import fc from 'fast-check';
import { crusade10e } from '../crusade';
import { ratingChange, scoreSides, SeasonTable, twentyNil, type TableScore } from '.';

const outcome = (vp: number, against: number) => (vp > against ? 'win' : vp < against ? 'loss' : 'draw');

function duel(a: string, b: string, vpA: number, vpB: number, size = 'incursion', skirmish = false, pack = crusade10e) {
  const sides = [
    { forceId: a, vp: vpA, outcome: outcome(vpA, vpB) },
    { forceId: b, vp: vpB, outcome: outcome(vpB, vpA) },
  ] as const;
  return scoreSides(pack, { size, skirmish, sides });
}

function on(day: number, confirmation: number, sides: TableScore['sides']): TableScore {
  const playedAt = new Date(Date.UTC(2026, 0, day)).toISOString();
  return { playedAt, confirmation, elo: crusade10e.scoring.elo, sides };
}

const elo = (table: SeasonTable) => Object.fromEntries(table.rows().map((row) => [row.forceId, row.elo]));

describe('points', () => {
  it.each([
    [50, 50, 10],
    [55, 50, 10],
    [56, 50, 11],
    [86, 54, 16],
    [100, 50, 19],
    [100, 49, 20],
  ])('%i to %i is worth %i of 20', (vp, against, points) => {
    expect([twentyNil(crusade10e, vp, against), twentyNil(crusade10e, against, vp)]).toEqual([points, 20 - points]);
  });

  it.each([
    ['incursion', 3, 2],
    ['strike-force', 4, 3],
    ['onslaught', 5, 4],
  ])('%s gives %i for a win, %i for a draw and 1 for a loss', (size, win, draw) => {
    expect(duel('a', 'b', 60, 40, size).map((side) => side.campaignPoints)).toEqual([win, 1]);
    expect(duel('a', 'b', 40, 40, size).map((side) => side.campaignPoints)).toEqual([draw, draw]);
  });

  it('halves a skirmish only where the pack says so', () => {
    const halving = { ...crusade10e, policies: { ...crusade10e.policies, halfValueSkirmishes: true } };
    const points = (skirmish: boolean, pack = halving) =>
      duel('a', 'b', 60, 40, 'incursion', skirmish, pack).map((side) => side.campaignPoints);
    expect([points(true), points(false), points(true, crusade10e)]).toEqual([
      [1.5, 0.5],
      [3, 1],
      [3, 1],
    ]);
  });
});

describe('Elo', () => {
  it('pays more for an upset', () => {
    // 400 points apart, the odds are ten to one.
    expect(ratingChange({ rating: 1300, outcome: 'win' }, [{ rating: 1700, outcome: 'loss' }], 33)).toBeCloseTo(30);
    expect(ratingChange({ rating: 1700, outcome: 'draw' }, [{ rating: 1300, outcome: 'draw' }], 22)).toBeCloseTo(-9);
  });

  it('shares K among three sides, and creates no points', () => {
    const [winner, loser] = [
      { rating: 1500, outcome: 'win' },
      { rating: 1500, outcome: 'loss' },
    ] as const;
    expect([ratingChange(winner, [loser, loser], 32), ratingChange(loser, [winner, loser], 32)]).toEqual([16, -8]);
  });
});

describe("a season's table", () => {
  it('rates by time of play, whatever the offset, and then by order of confirmation', () => {
    const table = new SeasonTable();
    table.set('x', { ...on(1, 1, duel('a', 'b', 60, 40)), playedAt: '2026-01-01T09:00:00-05:00' });
    table.set('y', { ...on(1, 3, duel('a', 'c', 60, 40)), playedAt: '2026-01-01T12:00:00Z' });
    table.set('z', { ...on(1, 2, duel('a', 'd', 60, 40)), playedAt: '2026-01-01T13:00:00+01:00' });
    expect(table.gamesOf('a').map((game) => game.battleId)).toEqual(['z', 'y', 'x']);
    expect(elo(table).d).toBe(1484);
  });

  it('gives level forces one rank, and lists those with no games', () => {
    const table = new SeasonTable();
    for (const force of 'abcde') table.enter(force, 1500);
    table.set('x', on(1, 1, duel('b', 'a', 60, 40)));
    table.set('y', on(1, 2, duel('c', 'd', 60, 40)));
    expect(table.rows().map(({ forceId, rank }) => forceId + rank)).toEqual(['b1', 'c1', 'a3', 'd3', 'e5']);
  });

  it('rates no battle again for a result that is later than all others, at 2,000 forces and 20,000 battles', () => {
    const table = new SeasonTable();
    let reads = 0;
    const watched = ({ sides, ...score }: TableScore) => ({
      ...score,
      get sides() {
        reads++;
        return sides;
      },
    });
    for (let n = 1; n <= 20_000; n++)
      table.set(`b${n}`, watched(on(n, n, duel(`f${n % 2000}`, `f${(n + 7) % 2000}`, 60, 40))));
    expect(table.rows()).toHaveLength(2000);
    reads = 0;
    table.set('latest', on(20_001, 20_001, duel('f1', 'f2', 60, 40)));
    table.rows();
    expect(reads).toBe(0);
    table.set('b1', undefined);
    table.rows();
    expect(reads).toBeGreaterThanOrEqual(20_000);
  });

  it('ends, after any late results, amendments and voids, as if played that way from the start', () => {
    const game = fc.record({ day: fc.nat(5), a: fc.nat(3), step: fc.integer({ min: 1, max: 3 }), vp: fc.nat(2) });
    const edits = fc.array(fc.tuple(fc.nat(7), fc.option(game), fc.boolean()), { maxLength: 40 });
    fc.assert(
      fc.property(edits, (steps) => {
        const table = new SeasonTable();
        const standing = new Map<number, TableScore>();
        for (const force of '0123') table.enter(force, 1500);
        for (const [battle, g, read] of steps) {
          const score = g ? on(g.day, battle, duel(`${g.a}`, `${(g.a + g.step) % 4}`, g.vp * 20, 20)) : undefined;
          // A copy that is changed must leave the table alone.
          table.copy().set(`${battle + 1}`, undefined);
          table.set(`${battle}`, score);
          if (score) standing.set(battle, score);
          else standing.delete(battle);
          if (read) table.rows();
        }
        const [ratings, points] = [
          [1500, 1500, 1500, 1500],
          [0, 0, 0, 0],
        ];
        const played = [...standing.values()].sort(
          (x, y) => x.playedAt.localeCompare(y.playedAt) || x.confirmation - y.confirmation,
        );
        for (const { sides } of played) {
          const [a, b] = sides.map((side) => Number(side.forceId));
          const gain = 32 * (sides[0].vp / 40 - 1 / (1 + 10 ** ((ratings[b] - ratings[a]) / 400)));
          ratings[a] += gain;
          ratings[b] -= gain;
          for (const side of sides) points[Number(side.forceId)] += side.campaignPoints;
        }
        for (const row of table.rows()) {
          expect(row.elo).toBeCloseTo(ratings[Number(row.forceId)], 9);
          expect(row.campaignPoints).toBe(points[Number(row.forceId)]);
        }
      }),
      { seed: 40_000, numRuns: 200 },
    );
  });
});
