import { raceOf } from './explain';

it('thins a long race to a hundred points, and keeps the last', () => {
  const games = Array.from({ length: 1001 }, (_, n) => ({ score: { playedAt: `${n}` }, side: { campaignPoints: 3 } }));
  const race = raceOf(games as never);
  expect(race.length).toBeLessThanOrEqual(100);
  expect(race.at(-1)).toEqual({ at: '1000', campaignPoints: 3003 });
});
