import { listNotices } from './list-notices';
import { sentenceOf } from './notice';

const commit = { league: 'league', at: '2030-01-01T12:00:00.000Z', actor: { accountId: 'organiser' } };
const after = (...types: string[]) =>
  types.reduce<any>((thread, type) => {
    const [change] = listNotices({ type, data: { forceId: 'a' }, id: type, sequence: 1, commit } as never);
    return change.apply(thread);
  }, undefined);

it("tells an entrant of each verdict, and settles a rejection with the entrant's next list", () => {
  expect(after('ListSubmitted')).toBeUndefined();
  expect(after('ListRejected').notices[0].settled).toBeUndefined();
  const { notices } = after('ListRejected', 'ListSubmitted', 'ListApproved');
  expect(notices).toMatchObject([
    { kind: 'list-rejected', settled: true },
    { kind: 'list-approved', to: ['a'] },
  ]);
  expect(sentenceOf(notices[1].words, new Map([['a', 'Ash']]), 'UTC')).toBe('The list of Ash was approved.');
});
