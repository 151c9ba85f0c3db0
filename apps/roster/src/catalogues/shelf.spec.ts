import { blankDatasheet } from '@warledger/rules';
import { Shelf } from './shelf';

const tank = (book: string, ...factionKeywords: string[]) => ({ ...blankDatasheet('Tank', book), factionKeywords });
const shelf = new Shelf({
  edition: 'Lantern Wars',
  datasheets: [tank('Wardens', 'LANTERNS'), tank('Night Watch', 'LANTERNS', 'NIGHT WATCH'), tank('Reavers', 'CINDERS')],
  enhancements: [],
  detachments: [],
});

it.each([
  ['Wardens', ['Wardens'], 'Wardens'],
  ['Lanterns', ['Lanterns'], 'Wardens'],
  ['Night Watch', ['Night Watch'], 'Night Watch'],
  ['Wardens', ['LANTERNS', 'NIGHT WATCH'], 'Night Watch'],
  ['Marsh Folk', ['CINDERS'], 'Reavers'],
  ['Marsh Folk', ['Marsh Folk'], undefined],
])('finds the Tank of a %s force, with the keywords %j, in the book of %s', (faction, factionKeywords, book) => {
  expect(shelf.listingOf({ datasheet: 'tanks', factionKeywords }, faction)?.datasheet.faction).toBe(book);
});
