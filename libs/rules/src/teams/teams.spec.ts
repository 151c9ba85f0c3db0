import fc from 'fast-check';
import { opposingPoints, outcomeOf, shareOf, teamsOf } from '.';

const outcomes = (...scores: { vp: number; won?: boolean }[]) => {
  const named = scores.map((score, index) => ({ forceId: String(index), ...score }));
  return named.map((own) => outcomeOf(own, named));
};

it('gives the win to the best scores, unless everybody is level or winners are named', () => {
  expect(outcomes({ vp: 60 }, { vp: 60 }, { vp: 20 })).toEqual(['win', 'win', 'loss']);
  expect(outcomes({ vp: 40 }, { vp: 40 }, { vp: 40 })).toEqual(['draw', 'draw', 'draw']);
  expect(outcomes({ vp: 10, won: true }, { vp: 90 })).toEqual(['win', 'loss']);
});

it('splits points among allies and makes none', () => {
  expect([0, 1, 2].map((place) => shareOf(4, 3, place))).toEqual([1.34, 1.33, 1.33]);
  const property = fc.property(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 1, max: 15 }), (halves, allies) => {
    const shares = Array.from({ length: allies }, (_, place) => Math.round(100 * shareOf(halves / 2, allies, place)));
    expect(shares.reduce((sum, share) => sum + share)).toBe(halves * 50);
  });
  fc.assert(property, { seed: 29 });
});

it('measures allies together against the strongest enemy team', () => {
  const fighters = [
    { forceId: 'a', team: 1, crusadePoints: 2 },
    { forceId: 'c', crusadePoints: 9 },
    { forceId: 'b', team: 1, crusadePoints: 3 },
    { forceId: 'd', crusadePoints: 4 },
  ];
  expect(teamsOf(fighters).map((team) => team.map(({ forceId }) => forceId).join(''))).toEqual(['ab', 'c', 'd']);
  // Each ally is 4 behind: 2 against 9 - 3, and 3 against 9 - 2.
  expect(fighters.map((own) => opposingPoints(own, fighters))).toEqual([6, 5, 7, 9]);
  expect(opposingPoints(fighters[0], [...fighters, { forceId: 'e' }])).toBeUndefined();
});
