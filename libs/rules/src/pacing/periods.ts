import { DateTime } from 'luxon';

export type Period = 'day' | 'week' | 'fortnight' | 'month';

/** How a season's time is cut up. */
export interface Calendar {
  /** The first day of the first period, as YYYY-MM-DD. */
  readonly startsOn: string;
  readonly period: Period;
  readonly timeZone: string;
}

const LENGTHS = { day: ['days', 1], week: ['days', 7], fortnight: ['days', 14], month: ['months', 1] } as const;

const read = (time: string, zone: string): DateTime => DateTime.fromISO(time, { zone });
const written = (time: DateTime): string => time.toJSDate().toISOString();

/** Always counted from the origin, so that a short month does not shift the later ones. */
function after(origin: DateTime, period: Period, periods: number): DateTime {
  const [unit, length] = LENGTHS[period];
  return origin.plus({ [unit]: length * periods });
}

function wholePeriods(origin: DateTime, period: Period, time: DateTime): number {
  const [unit, length] = LENGTHS[period];
  return Math.max(0, Math.floor(time.diff(origin, unit).get(unit) / length));
}

export function isDay(day: string): boolean {
  return DateTime.fromFormat(day, 'yyyy-MM-dd', { zone: 'utc' }).isValid;
}

export function dayOf(time: string, timeZone: string): string {
  return read(time, timeZone).toFormat('yyyy-MM-dd');
}

/** The period that a time falls in, from 1. Anything before the first belongs to it. */
export function periodAt({ startsOn, period, timeZone }: Calendar, time: string): number {
  return wholePeriods(read(startsOn, 'utc'), period, read(dayOf(time, timeZone), 'utc')) + 1;
}

/** The midnight at which a period gives way to the next. */
export function endOfPeriod({ startsOn, period, timeZone }: Calendar, number: number): string {
  return written(read(after(read(startsOn, 'utc'), period, number).toFormat('yyyy-MM-dd'), timeZone));
}

/** The first moment later than `time` at which a leave has lasted a whole number of periods. */
export function nextLeavePay({ period, timeZone }: Omit<Calendar, 'startsOn'>, since: string, time: string): string {
  const origin = read(since, timeZone);
  return written(after(origin, period, wholePeriods(origin, period, read(time, timeZone)) + 1));
}
