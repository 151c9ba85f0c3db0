import { ICalCalendar } from 'ical-generator';
import { writeCalendar } from './write-calendar';

const name = 'A league whose name is so long that its line in the calendar must be folded';
const start = new Date('2027-01-09T18:00:00Z');
const entries = (length: number) =>
  Array.from({ length }, (_, index) => ({ id: `${index}`, start, stamp: start, summary: `Zoë; ${name} ${index}` }));

it.each([0, 1, 100, 250])('writes %i fixtures as the library would in one go', async (count) => {
  const events = entries(count);
  const whole = new ICalCalendar({ name, prodId: { company: 'Warledger', product: 'Fixtures' }, ttl: 21_600, events });
  expect(await writeCalendar(name, events)).toBe(`${whole.toString()}\r\n`);
});

it('lets other work run before it is done', async () => {
  const other = new Promise((resolve) => setImmediate(resolve, 'other'));
  expect(await Promise.race([writeCalendar(name, entries(250)), other])).toBe('other');
});
