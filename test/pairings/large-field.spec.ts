import { byLot, swissField, type Meeting } from '@warledger/rules/pairing';
import { Matchmaker } from '../../apps/scoring/src/pairings/rounds/matchmaker';
import { foundLeague, useOwnWarledger } from '../support/warledger';

// In this process, so that its requests and the matchmaker share one event loop.
const warledger = useOwnWarledger();
const matchmaker = new Matchmaker();
afterAll(() => matchmaker.onApplicationShutdown());

const contenders = Array.from({ length: 1_000 }, (_, index) => ({
  forceId: `force ${index}`,
  memberId: `member ${index}`,
  camps: [],
}));

function playedRound(seed: string): Meeting[] {
  const drawn = byLot(contenders, seed);
  return Array.from({ length: 500 }, (_, index) => {
    const forceIds = drawn.slice(2 * index, 2 * index + 2).map(({ forceId }) => forceId);
    const result = forceIds.map((forceId, side) => ({ forceId, vp: 0, outcome: side ? 'loss' : 'win' }) as const);
    return { table: index + 1, forceIds, result };
  });
}

it('answers other requests while it pairs round 8 for 1,000 players, and bounds its queue', async () => {
  const owner = await warledger.signUp('Warden');
  const { path } = await foundLeague(owner);
  const small = { field: swissField(contenders.slice(0, 4), []), seed: 'small' };
  // Two at once are a league's limit. They also start the threads, so that only pairing is left to wait for.
  const crowd = await Promise.allSettled([1, 2, 3].map(() => matchmaker.pair('league', small)));
  expect(crowd).toMatchObject([{ status: 'fulfilled' }, { status: 'fulfilled' }, { reason: { status: 429 } }]);
  await owner.get(`${path}/fixtures`);

  const field = swissField(contenders, [...'1234567'].map(playedRound));
  let isPaired = false;
  const pairing = matchmaker.pair('league', { field, seed: 'eight' }).finally(() => (isPaired = true));
  let answeredMeanwhile = 0;
  while (!isPaired) {
    await owner.get(`${path}/fixtures`);
    if (!isPaired) answeredMeanwhile++;
  }
  expect(answeredMeanwhile).toBeGreaterThan(1);

  const round = await pairing;
  const opponents = new Map(field.map((each) => [each.forceId, each.opponents]));
  expect(new Set(round.flatMap(({ forceIds }) => forceIds)).size).toBe(1_000);
  expect(round.filter(({ forceIds: [a, b] }) => !b || opponents.get(a)!.includes(b))).toEqual([]);
});
