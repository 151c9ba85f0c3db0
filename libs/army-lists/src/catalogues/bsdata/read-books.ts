import { looseKey, type Catalogue, type Datasheet } from '@warledger/rules';
import { distinct } from '../../names';
import { collect } from '../profiles';
import { warhammerEdition, type Warn } from '../reading';
import type { Book, Entry } from './book';
import { isHidden } from './conditions';
import { datasheetOf } from './datasheet';
import { detachmentsOf } from './detachments';
import { Shelf } from './shelf';

const GAME_SYSTEMS = new Map([
  ['sys-352e-adc2-7639-d6a9', warhammerEdition(10)],
  ['sys-352e-adc2-7639-d610', warhammerEdition(11)],
]);

/** One catalogue for each game system, because editions reuse each other's ids. */
export async function readBooks(books: Book[], warn: Warn): Promise<Catalogue[]> {
  const systems = new Map<string, Book[]>();
  for (const book of books) collect(systems, book.gameSystemId, book);
  const catalogues: Catalogue[] = [];
  for (const [id, members] of systems) catalogues.push(await readSystem(id, newest(members, warn), warn));
  return catalogues;
}

function newest(books: Book[], warn: Warn): Book[] {
  const byId = new Map<string, Book>();
  for (const book of books.toSorted((a, b) => b.revision - a.revision)) {
    const kept = byId.get(book.id);
    if (!kept) byId.set(book.id, book);
    else
      warn({
        code: 'file-skipped',
        file: book.file,
        message: `${book.file} was left out: ${kept.file} is the same book, at revision ${kept.revision}.`,
      });
  }
  return [...byId.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

async function readSystem(id: string, books: Book[], warn: Warn): Promise<Catalogue> {
  const system = books.find(({ isGameSystem }) => isGameSystem);
  const edition = GAME_SYSTEMS.get(id) ?? system?.name ?? `Game system ${id.slice(0, 60)}`;
  const catalogue: Catalogue = { edition, datasheets: [], enhancements: [], detachments: [] };
  if (!system) {
    warn({
      code: 'missing-library',
      message: `The game system file of ${edition} is missing; what it shares with the armies was left out.`,
    });
  }
  const shelf = new Shelf(books);
  const present = new Set(books.map((book) => book.id));
  const linked = new Set(books.flatMap(({ links }) => links.map(({ targetId }) => targetId)));
  for (const book of books.filter(({ isGameSystem }) => !isGameSystem)) {
    for (const { name, targetId } of book.links.filter((link) => !present.has(link.targetId))) {
      const message = `${book.file} needs ${name || targetId.slice(0, 60)}, which is missing; what comes from there was left out.`;
      warn({ code: 'missing-library', file: book.file, message });
    }
    const army = { shelf, bookId: book.id };
    const faction = factionOf(book);
    // A library that no army here draws on stands for itself.
    const offers = book.roots.length > 0 || linked.has(book.id) ? book.roots : book.shared;
    const roots = offers.flatMap((root) => shelf.resolve(root) ?? []).filter((root) => !isHidden(root, army));
    for (const unit of roots.filter(isUnit)) {
      catalogue.datasheets.push(datasheetOf(unit, faction, army));
      await shelf.pause();
    }
    const { detachments, enhancements } = detachmentsOf(roots, faction, army);
    catalogue.detachments = catalogue.detachments.concat(detachments);
    catalogue.enhancements = catalogue.enhancements.concat(enhancements);
    await shelf.pause();
  }
  return { ...catalogue, datasheets: withLeadsResolved(catalogue.datasheets) };
}

const isUnit = ({ type }: Entry): boolean => type === 'unit' || type === 'model';

/** "Xenos - Necrons", "Library - Tyranids" and "Chaos - Daemons Library" name their army last. */
function factionOf({ name }: Book): string {
  const parts = name.split(' - ').map((part) => part.replace(/ ?\bLibrary$/i, ''));
  return parts.findLast(Boolean) ?? name;
}

function withLeadsResolved(datasheets: Datasheet[]): Datasheet[] {
  const names = new Map(datasheets.map(({ name }) => [looseKey(name), name]));
  return datasheets.map((datasheet) => ({
    ...datasheet,
    leads: distinct(datasheet.leads.flatMap((piece) => names.get(looseKey(piece)) ?? [])),
  }));
}
