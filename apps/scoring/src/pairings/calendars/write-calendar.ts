import { setImmediate as nextTurn } from 'node:timers/promises';
import { ICalCalendar, type ICalEventData } from 'ical-generator';

const REFRESH_SECONDS = 6 * 60 * 60;
const ENTRIES_AT_ONCE = 100;
const END = 'END:VCALENDAR';

/** In slices, because the library takes a second over a large season, and other requests must not wait for it. */
export async function writeCalendar(name: string, entries: readonly ICalEventData[]): Promise<string> {
  const heading = { name, prodId: { company: 'Warledger', product: 'Fixtures' }, ttl: REFRESH_SECONDS };
  const written = (events: ICalEventData[]): string =>
    new ICalCalendar({ ...heading, events }).toString().slice(0, -END.length);
  const opening = written([]);
  let text = opening;
  for (let from = 0; from < entries.length; from += ENTRIES_AT_ONCE) {
    text += written(entries.slice(from, from + ENTRIES_AT_ONCE)).slice(opening.length);
    await nextTurn();
  }
  return `${text}${END}\r\n`;
}
