import { FormatRegistry } from '@sinclair/typebox';

const DATE_TIME = /^(\d{4}-\d\d-\d\d)T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/;

/** RFC 3339 with an offset, on a day that exists: `Date` alone would read 30 February as March. */
export function isDateTime(text: string): boolean {
  const day = DATE_TIME.exec(text)?.[1];
  return day !== undefined && !Number.isNaN(Date.parse(text)) && new Date(day).toISOString().startsWith(day);
}

function isTimeZone(text: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: text });
    return true;
  } catch {
    return false;
  }
}

export function registerFormats(): void {
  FormatRegistry.Set('date-time', isDateTime);
  FormatRegistry.Set('time-zone', isTimeZone);
  FormatRegistry.Set('email', (text) => /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text));
}
