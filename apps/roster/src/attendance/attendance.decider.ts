import type { Attendance, EventNamed } from '@warledger/contracts';
import { order, type Decider, type Order } from '@warledger/ledger';
import { refuse, type Refused } from '@warledger/rules';
import { nextLeavePay, type Period } from '@warledger/rules/pacing';

export type AttendanceEvent = EventNamed<'AttendanceChanged' | 'LeavePayScheduled' | 'LeavePeriodEnded'>;

export interface Presence {
  readonly attendance: Attendance;
  readonly since?: string;
  /** When it next gains RP on leave. */
  readonly dueAt?: string;
}

/** What the season pays a force on leave. An input has none if it pays nothing. */
export interface LeavePay {
  readonly rp: number;
  readonly period: Period;
  readonly timeZone: string;
}

interface Inputs {
  ChangeAttendance: { seasonId: string; attendance: Attendance; since?: string };
  FollowPacing: object;
  EndLeavePeriod: { dueAt: string };
}
type Data<T extends keyof Inputs> = Inputs[T] & { forceId: string; pay?: LeavePay };
type Input = { [T in keyof Inputs]: { type: T; data: Data<T> } }[keyof Inputs];
type Decision = AttendanceEvent[] | Refused;

const MOST_DAYS_BACK = 366;
const DAY_MS = 24 * 60 * 60 * 1000;

function checkBackdating(before: Presence, attendance: Attendance, since: string, now: string): Refused | undefined {
  const bad = (why: string): Refused => refuse('bad-since', why);
  if (attendance !== 'on-leave') return bad('Only a leave can be backdated.');
  if (since > now) return bad('A leave cannot begin in the future.');
  if (before.since && since < before.since) {
    return bad(`A leave cannot begin before the force's attendance last changed, at ${before.since}.`);
  }
  const tooOld = Date.parse(now) - Date.parse(since) > MOST_DAYS_BACK * DAY_MS;
  return tooOld ? bad(`A leave can be backdated by ${MOST_DAYS_BACK} days at most.`) : undefined;
}

function change(before: Presence, input: Data<'ChangeAttendance'>, now: string): Decision {
  const { forceId, seasonId, attendance, pay } = input;
  if (attendance === before.attendance) {
    return input.since ? refuse('attendance-conflict', 'Its attendance is that already, and keeps its date.') : [];
  }
  const since = new Date(input.since ?? now).toISOString();
  const fault = input.since === undefined ? undefined : checkBackdating(before, attendance, since, now);
  if (fault) return fault;
  const changed: AttendanceEvent = { type: 'AttendanceChanged', data: { forceId, attendance, seasonId, since } };
  if (attendance !== 'on-leave' || !pay) return [changed];
  return [changed, { type: 'LeavePayScheduled', data: { forceId, dueAt: nextLeavePay(pay, since, since) } }];
}

function decide(_rules: undefined, presence: Presence, { type, data }: Input, { at }: { at: string }): Decision {
  if (type === 'ChangeAttendance') return change(presence, data, at);
  const { forceId, pay } = data;
  const { attendance, since = at } = presence;
  if (type === 'FollowPacing') {
    // A payment that is overdue is left to the timer.
    if (attendance !== 'on-leave' || (presence.dueAt && presence.dueAt <= at)) return [];
    const dueAt = pay && nextLeavePay(pay, since, at);
    return dueAt === presence.dueAt ? [] : [{ type: 'LeavePayScheduled', data: { forceId, dueAt } }];
  }
  if (data.dueAt !== presence.dueAt) return refuse('leave-conflict', 'No period of leave ends then.');
  if (!pay) return [{ type: 'LeavePayScheduled', data: { forceId } }];
  const nextAt = nextLeavePay(pay, since, data.dueAt);
  return [{ type: 'LeavePeriodEnded', data: { forceId, endedAt: data.dueAt, rp: pay.rp, nextAt } }];
}

export function evolve(presence: Presence, { type, data }: AttendanceEvent): Presence {
  if (type === 'AttendanceChanged') return { attendance: data.attendance, since: data.since };
  return { ...presence, dueAt: type === 'LeavePeriodEnded' ? data.nextAt : data.dueAt };
}

/** One stream for each force, apart from its Order of Battle. */
export const attendanceDecider: Decider<undefined, Presence, Input, AttendanceEvent> = {
  kind: 'attendance',
  initial: { attendance: 'active' },
  decide,
  evolve,
};

export function toAttendance(input: Input): Order {
  return order(attendanceDecider, { id: input.data.forceId, rules: undefined, input });
}
