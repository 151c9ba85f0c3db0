import type { Static } from '@sinclair/typebox';
import { oneOf } from '@warledger/rules';
import { event, id } from '../event';

export const Attendance = oneOf(['active', 'on-leave', 'dropped'], 'Whether a force is playing.');
export type Attendance = Static<typeof Attendance>;

const TOLD: Record<Attendance, string> = { active: 'returned', 'on-leave': 'went on leave', dropped: 'dropped out' };

export const pacingEvents = {
  AttendanceChanged: event(
    'A force went on leave, dropped out of its season, or returned.',
    { forceId: id('the force'), attendance: Attendance },
    ({ forceId, attendance }, names) => `${names.force(forceId)} ${TOLD[attendance]}.`,
  ),
};
