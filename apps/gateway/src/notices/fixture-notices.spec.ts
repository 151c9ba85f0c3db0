import { fixtureNotices } from './fixture-notices';
import { sentenceOf } from './notice';

const commit = { league: 'league', at: '2030-01-01T12:00:00.000Z', actor: { accountId: 'organiser' } };
const logged = (type: string, data: object) => fixtureNotices({ type, data, id: type, sequence: 1, commit } as never);
const names = new Map(Object.entries({ a: 'Ash', b: 'Bone', c: 'Coal' }));

it('tells each table of a round, and settles the notice once the fixture is reported', () => {
  const fixtures = [
    { fixtureId: 'game', forces: [{ forceId: 'a' }, { forceId: 'b' }] },
    { fixtureId: 'bye', forces: [{ forceId: 'c' }] },
  ];
  const round = { competition: 'Swiss', title: 'Round 2', deadline: '2030-01-09T20:00:00.000Z', fixtures };
  const threads = logged('RoundPublished', round).map((change) => change.apply(undefined)!);
  const [game, bye] = threads.flatMap(({ notices }) => notices);
  expect([game, bye].map(({ to, words }) => [to, sentenceOf(words, names, 'UTC')])).toEqual([
    [['a', 'b'], expect.stringMatching(/^Swiss, Round 2: Ash v Bone\. Play and report it by 9 January.*20:00/)],
    [['c'], 'Swiss, Round 2: Coal has a bye.'],
  ]);
  expect(game.id).not.toBe(bye.id);
  expect(logged('FixtureReported', { fixtureId: 'game' })[0].apply(threads[0])?.notices[0].settled).toBe(true);
});
