import { Type, type Static } from '@sinclair/typebox';
import { oneOf, whole } from '@warledger/rules';
import { event, id, time } from '../event';
import { Pacing } from './settings';

export const Attendance = oneOf(['active', 'on-leave', 'dropped'], 'Whether a force is playing.');
export type Attendance = Static<typeof Attendance>;

const TOLD: Record<Attendance, string> = { active: 'returned', 'on-leave': 'went on leave', dropped: 'dropped out' };

const forceId = id('the force');

export const pacingEvents = {
  PacingSet: event(
    "An organiser set a season's pacing, in full. It applies from now on.",
    { seasonId: id('the season'), pacing: Pacing },
    () => "An organiser set the season's pacing.",
  ),
  GameWentUnrewarded: event(
    "A player had no rewarded game left. The battle counts, but leaves this force's cards as they were.",
    {
      forceId,
      battleId: id('the battle'),
      seasonId: id('the season'),
      memberId: id('the player'),
      period: whole('The period in which it was played.', 1),
      allowed: whole('The rewarded games that a player may have by the end of that period.', 1, 100_000_000),
    },
    ({ forceId }, names) => `${names.force(forceId)} gains nothing: its player had no rewarded game left.`,
  ),
  AttendanceChanged: event(
    'A force went on leave, dropped out of its season, or returned.',
    {
      forceId,
      attendance: Attendance,
      seasonId: Type.Optional(id('its season')),
      since: Type.Optional(time('When it took effect. An organiser can backdate a leave.')),
    },
    ({ forceId, attendance }, names) => `${names.force(forceId)} ${TOLD[attendance]}.`,
  ),
  LeavePayScheduled: event(
    'A force on leave is due to gain RP, or no longer is.',
    { forceId, dueAt: Type.Optional(time('When it next gains RP. Absent if it gains none.')) },
    ({ forceId, dueAt }, names) => `${names.force(forceId)} ${dueAt ? 'gains' : 'no longer gains'} RP while on leave.`,
  ),
  LeavePeriodEnded: event(
    'A force spent a whole period on leave, and is due RP for it.',
    {
      forceId,
      endedAt: time('When the period ended.'),
      rp: whole('The RP due.', 1),
      nextAt: time('When the next one ends.'),
    },
    ({ forceId }, names) => `${names.force(forceId)} spent a whole period on leave.`,
  ),
};
