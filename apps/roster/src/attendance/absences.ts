import type { DomainEvent } from '@warledger/contracts';
import { put, update, type Ledger, type Projection, type Reaction, type Timer } from '@warledger/ledger';
import { Leagues, pacingOf } from '@warledger/platform';
import { evolve, toAttendance, type LeavePay, type Presence } from './attendance.decider';

export interface Absence extends Presence {
  readonly forceId: string;
  readonly seasonId: string;
  readonly position: number;
}

/** A document for each force that is on leave or has dropped out. */
export const absences: Projection<Absence, DomainEvent> = {
  name: 'absences',
  version: 1,
  indexes: [{ seasonId: 1, position: 1 }],
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project(event) {
    if (event.type === 'AttendanceChanged') {
      const { forceId, seasonId = '', attendance, since } = event.data;
      const absence = { forceId, seasonId, attendance, since, position: event.sequence };
      return [put(forceId, attendance === 'active' ? undefined : absence)];
    }
    if (event.type !== 'LeavePayScheduled' && event.type !== 'LeavePeriodEnded') return [];
    return [update(event.data.forceId, (absence) => ({ ...absence, ...evolve(absence, event) }))];
  },
};

export async function leavePayIn(ledger: Ledger, league: string, seasonId: string): Promise<LeavePay | undefined> {
  const { closedAt } = await new Leagues(ledger).season(league, seasonId);
  const pacing = closedAt ? undefined : await pacingOf(ledger, league, seasonId);
  return pacing?.leaveRp ? { rp: pacing.leaveRp, period: pacing.period, timeZone: pacing.timeZone } : undefined;
}

type DueAbsence = Absence & { readonly dueAt: string };

/** Pays for each period in turn, so a server that was down catches up on all that it missed. */
export const leavePeriods: Timer<DueAbsence> = {
  projection: absences as Projection<DueAbsence>,
  async order({ forceId, seasonId, dueAt }, league, ledger) {
    const pay = await leavePayIn(ledger, league, seasonId);
    return toAttendance({ type: 'EndLeavePeriod', data: { forceId, dueAt, pay } });
  },
};

/** Starts, moves or stops the pay of those who are on leave already. */
export const followPacing: Reaction<DomainEvent> = {
  to: ['PacingSet', 'SeasonClosed', 'SeasonReopened'],
  async orders({ league, events }, ledger) {
    const seasonId = events.flatMap(({ data }) => ('seasonId' in data ? (data.seasonId ?? []) : []))[0] ?? '';
    await ledger.foldOwnLog(league);
    const onLeave = await ledger.read(absences).find(league, { where: { seasonId, attendance: 'on-leave' } });
    if (onLeave.length === 0) return [];
    const pay = await leavePayIn(ledger, league, seasonId);
    return onLeave.map(({ forceId }) => toAttendance({ type: 'FollowPacing', data: { forceId, pay } }));
  },
};
