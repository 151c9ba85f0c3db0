import { isRefused } from '@warledger/rules';
import { attendanceDecider, type Presence } from './attendance.decider';

const pay = { rp: 1, period: 'week', timeZone: 'UTC' };
const may = (day: number) => `2027-05-${String(day).padStart(2, '0')}T12:00:00.000Z`;
const onLeave: Presence = { attendance: 'on-leave', since: may(1), dueAt: may(8) };

/** The state after the input, or the refusal's code. */
function after(state: Presence, day: number, type: string, data: object): any {
  const occasion = { at: may(day), actor: { accountId: null }, position: 1, history: [] };
  const decision = attendanceDecider.decide(undefined, state, { type, data } as never, occasion);
  return isRefused(decision) ? decision.refused.code : decision.reduce(attendanceDecider.evolve, state);
}

it('pays each period of leave once, however late the timer', () => {
  const paid = after(onLeave, 30, 'EndLeavePeriod', { dueAt: may(8), pay });
  expect(paid.dueAt).toBe(may(15));
  expect(after(paid, 30, 'EndLeavePeriod', { dueAt: may(8), pay })).toBe('leave-conflict');
});

it('pays nothing for a leave that ends early, or for a drop', () => {
  for (const attendance of ['active', 'dropped']) {
    const ended = after(onLeave, 7, 'ChangeAttendance', { attendance, pay });
    expect(after(ended, 8, 'EndLeavePeriod', { dueAt: may(8), pay })).toBe('leave-conflict');
  }
});

it('follows a change of pacing from then on, with no back pay', () => {
  const unpaid = after(onLeave, 3, 'FollowPacing', {});
  expect(unpaid.dueAt).toBeUndefined();
  expect(after(unpaid, 20, 'FollowPacing', { pay }).dueAt).toBe(may(22));
});

it('backdates a leave no further than the last return, so no week is paid twice', () => {
  const back = after(onLeave, 10, 'ChangeAttendance', { attendance: 'active' });
  const leave = (since: string) => after(back, 20, 'ChangeAttendance', { attendance: 'on-leave', since, pay });
  expect([leave(may(9)), leave(may(21))]).toEqual(['bad-since', 'bad-since']);
  expect(leave('2027-05-10T14:00:00+02:00').dueAt).toBe(may(17));
});
