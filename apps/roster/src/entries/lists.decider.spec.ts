import { isRefused } from '@warledger/rules';
import { listsDecider, type ListsInput } from './lists.decider';
import { noLists } from './lists.state';

const day = (n: number) => `2030-01-0${n}T00:00:00.000Z`;
const opened = { list: { points: 0, units: [] }, salt: 'salt' };
const list = (forceId: string, more: object = {}) => ({ forceId, listDigest: `${forceId}1`, ...more });

/** A season whose lists are due on day 5. Each step gives its events' types, or its refusal's code. */
function season() {
  let state = noLists;
  let last: any;
  const on = (n: number, type: ListsInput['type'], data: object = {}) => {
    const input = { type, data: { seasonId: 's', ...data } } as ListsInput;
    const decision = listsDecider.decide(undefined, state, input, {
      at: day(n),
      actor: { accountId: null },
      position: 1,
      history: [],
    });
    if (isRefused(decision)) return decision.refused.code;
    state = decision.reduce((before, event) => listsDecider.evolve(before, event), state);
    last = decision.at(-1)?.data;
    return decision.map((event) => event.type).join(' ');
  };
  on(1, 'SetListTerms', { deadline: day(5) });
  return { on, last: () => last };
}

it('ignores the timer of a deadline that moved, and passes the new one once', () => {
  const { on } = season();
  on(4, 'SetListTerms', { deadline: day(7) });
  expect(on(5, 'PassListDeadline', { dueAt: day(5) })).toBe('deadline-conflict');
  expect(on(7, 'PassListDeadline', { dueAt: day(7) })).toBe('ListDeadlinePassed');
  expect(on(7, 'PassListDeadline', { dueAt: day(7) })).toBe('deadline-conflict');
});

it('goes by the clock when the timer is slow, and reveals only what came in time and stands', () => {
  const { on, last } = season();
  for (const forceId of ['waiting', 'rejected']) on(4, 'SubmitList', list(forceId));
  on(4, 'RejectList', list('rejected', { reasonDigest: 'why' }));
  expect(on(4, 'RevealList', list('waiting', { opened }))).toBe('reveal-conflict');
  expect(on(5, 'SetListTerms', { deadline: day(9) })).toBe('deadline-passed-conflict');
  expect(on(5, 'SubmitList', list('waiting'))).toBe('list-final-conflict');
  for (const forceId of ['late', 'accepted']) on(5, 'SubmitList', list(forceId));
  expect(last().late).toBe(true);
  expect(on(5, 'ApproveList', list('accepted'))).toBe('ListApproved');
  on(6, 'PassListDeadline', { dueAt: day(5) });
  expect(last().lists).toEqual([{ forceId: 'waiting' }, { forceId: 'accepted' }]);
});

it('reveals a list once, whether the timer or an approval comes first', () => {
  const { on } = season();
  for (const forceId of ['a', 'b']) on(4, 'SubmitList', list(forceId));
  on(5, 'PassListDeadline', { dueAt: day(5) });
  expect(on(5, 'ApproveList', list('a'))).toBe('overtaken-conflict');
  expect(on(5, 'ApproveList', list('a', { opened }))).toBe('ListApproved ListRevealed');
  expect(on(5, 'RevealList', list('a', { opened }))).toBe('reveal-conflict');
  expect(on(5, 'RevealList', list('b', { opened }))).toBe('ListRevealed');
  expect(on(5, 'ApproveList', list('b'))).toBe('ListApproved');
});

it('asks again for a list that a restored archive did not bring', () => {
  const { on } = season();
  on(4, 'SubmitList', list('a'));
  on(5, 'PassListDeadline', { dueAt: day(5) });
  expect(on(5, 'RevealList', list('a'))).toBe('ListLapsed');
  expect(on(6, 'ApproveList', list('a'))).toBe('list-not-found');
  expect(on(6, 'SubmitList', list('a', { listDigest: 'a2' }))).toBe('ListSubmitted');
});
