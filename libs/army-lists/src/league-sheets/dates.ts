import { DateTime, Info } from 'luxon';
import { BadRow, type DateOrder, type SheetOptions } from './league-sheet';

type Day = readonly [year: number, month: number, day: number];

/** What a cell can mean. The two days are the same unless it is written in numbers with the year last. */
export interface WrittenDate {
  readonly text: string;
  readonly days: Partial<Record<DateOrder, Day>>;
  readonly seconds?: number;
  readonly offset?: string;
}

const MONTHS = Info.months('long', { locale: 'en' }).map((month) => month.toLowerCase());
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:^|,? (?:at )?|(?<=\d)t)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$/;
const DAY_SECONDS = 86_400;
const DAYS_FROM_1900_TO_1904 = 1462;
const NOON = DAY_SECONDS / 2;

const fullYear = (year: string): number => Number(year) + (year.length === 2 ? 2000 : 0);
const exists = ([year, month, day]: Day): boolean => DateTime.utc(year, month, day).isValid;

export const isoDay = ([year, month, day]: Day): string => DateTime.utc(year, month, day).toISODate() ?? '';

function daysOf(text: string): [dayFirst: Day, monthFirst: Day] | undefined {
  const parts = /^\d{8}$/.test(text)
    ? [text.slice(0, 4), text.slice(4, 6), text.slice(6)]
    : (text.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, '').match(/\d+|\p{L}+/gu) ?? []);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return undefined;
  const named = (part: string): number => MONTHS.findIndex((month) => part.length > 2 && month.startsWith(part)) + 1;
  const either = (day: Day): [Day, Day] => [day, day];
  if (/^\d{4}$/.test(first)) return either([Number(first), named(second) || Number(second), Number(third)]);
  if (!/^(?:\d\d){1,2}$/.test(third)) return undefined;
  const year = fullYear(third);
  if (named(first)) return either([year, named(first), Number(second)]);
  if (named(second)) return either([year, named(second), Number(first)]);
  return [
    [year, Number(second), Number(first)],
    [year, Number(first), Number(second)],
  ];
}

function secondsOf([, hours, minutes, seconds = '0', half]: RegExpExecArray, text: string): number {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) {
    throw new BadRow(`"${text}" has no real time of day.`);
  }
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds);
}

const fractionOf = (serial: number): number => Math.min(Math.round((serial % 1) * DAY_SECONDS), DAY_SECONDS - 1);

/** A time of day in a column of its own, as text or as a spreadsheet's fraction of a day. */
function readTime(text: string): number | undefined {
  if (text === '') return undefined;
  if (/^0[.,]\d+$/.test(text)) return fractionOf(Number(text.replace(',', '.')));
  const time = TIME.exec(text.toLowerCase().replace(/^(\d\d?) ?([ap]m)$/, '$1:00$2'));
  if (time?.index !== 0) throw new BadRow(`"${text}" is not a time. Write it as 19:30.`);
  return secondsOf(time, text);
}

export function readDate(text: string, timeText: string, from1904: boolean): WrittenDate {
  const apart = readTime(timeText);
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    const serial = Number(text.replace(',', '.')) + (from1904 ? DAYS_FROM_1900_TO_1904 : 0);
    const { year, month, day } = DateTime.utc(1899, 12, 30).plus({ days: Math.floor(serial) });
    const only = [year, month, day] as const;
    return { text, days: { 'day-first': only, 'month-first': only }, seconds: apart ?? fractionOf(serial) };
  }
  const lower = text.toLowerCase().replace(WEEKDAY, '');
  const time = TIME.exec(lower);
  const [dayFirst, monthFirst] = (daysOf(lower.slice(0, time?.index)) ?? []).map((day) => exists(day) && day);
  if (!dayFirst && !monthFirst) throw new BadRow(`"${text}" is not a date with a year. Write it as 2025-03-14.`);
  return {
    text,
    days: { ...(dayFirst && { 'day-first': dayFirst }), ...(monthFirst && { 'month-first': monthFirst }) },
    seconds: apart ?? (time ? secondsOf(time, text) : undefined),
    offset: time?.[5],
  };
}

/** The order that a file's dates prove, as 25/03/2025 does. None, if they prove neither or both. */
export function provenOrder(dates: readonly WrittenDate[]): DateOrder | undefined {
  const orders = (['day-first', 'month-first'] as const).filter((order) => dates.every(({ days }) => days[order]));
  return orders.length === 1 ? orders[0] : undefined;
}

/** The day that a date means. None, if it could be either of two. */
export function dayOf({ text, days }: WrittenDate, order: DateOrder | undefined): Day | undefined {
  if (order && !days[order]) throw new BadRow(`"${text}" is no date with the ${order.replace('-', ' ')}.`);
  if (order) return days[order];
  const [one, other = one] = Object.values(days);
  return one?.join() === other?.join() ? one : undefined;
}

/** A date with no time is taken as noon in the league's time zone, or as midnight while that noon is still to come. */
export function momentOf(
  { text, seconds, offset }: WrittenDate,
  [year, month, day]: Day,
  { timeZone, now }: SheetOptions,
): { day: string; playedAt: string } {
  const zone = offset ? `UTC${/^[+-]/.test(offset) ? offset.replace(/:?(\d\d)$/, ':$1') : ''}` : timeZone;
  const at = (time: number): DateTime => {
    const clock = { hour: Math.floor(time / 3600), minute: Math.floor(time / 60) % 60, second: time % 60 };
    return DateTime.fromObject({ year, month, day, ...clock }, { zone });
  };
  // Spreadsheets write a date with no time as midnight.
  const untimed = seconds === undefined || (seconds === 0 && !offset);
  const wanted = at(untimed ? NOON : seconds);
  const moment = untimed && +wanted > +now ? at(0) : wanted;
  if (!moment.isValid || year < 2000) throw new BadRow(`"${text}" is not a date in or after the year 2000.`);
  if (+moment > +now) throw new BadRow(`"${text}" is in the future.`);
  return { day: moment.setZone(timeZone).toISODate() ?? '', playedAt: moment.toJSDate().toISOString() };
}
