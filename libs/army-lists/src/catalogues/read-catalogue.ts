import { setImmediate } from 'node:timers/promises';
import { readBooks } from './bsdata/read-books';
import { combine } from './combine';
import { CATALOGUE_LIMITS } from './limits';
import { readPart, type Part } from './read-part';
import type { CatalogueFile, CatalogueProgress, CatalogueReading, CatalogueWarning, Warn } from './reading';
import { unpack } from './unpack';
import { notACatalogue } from './unreadable-catalogue';
import { readTables } from './wahapedia/read-tables';

/** Reads catalogue files, telling each format from its content. Throws `UnreadableCatalogue` when it cannot. */
export async function readCatalogue(
  files: readonly CatalogueFile[],
  onProgress?: (progress: CatalogueProgress) => void,
): Promise<CatalogueReading> {
  const warnings: CatalogueWarning[] = [];
  let unlisted = 0;
  const warn: Warn = (warning) => {
    if (warnings.length < CATALOGUE_LIMITS.warnings) warnings.push(warning);
    else unlisted++;
  };

  const unpacked = await unpack(files);
  // The last step joins the files.
  const total = unpacked.length + 1;
  const parts: Part[] = [];
  for (const [index, { name, bytes, bundled }] of unpacked.entries()) {
    const part = await readPart(name, bytes);
    if (part) parts.push(part);
    else if (!bundled) throw notACatalogue(name);
    else warn({ code: 'file-skipped', file: name, message: `${name} is no part of a catalogue, and was left out.` });
    onProgress?.({ done: index + 1, total, file: name });
    await setImmediate();
  }

  // Whatever the order of the files, a list of points overrides a full catalogue, and what was typed overrides both.
  const tables = parts.flatMap(({ table }) => table ?? []);
  const books = parts.flatMap(({ book }) => book ?? []);
  const [first, ...later] = [
    ...(tables.length > 0 ? [readTables(tables, warn)] : []),
    ...(await readBooks(books, warn)),
    ...parts.flatMap(({ points }) => points ?? []),
    ...parts.flatMap(({ handEntered }) => handEntered ?? []),
  ];
  if (!first) throw notACatalogue('This');
  const catalogue = combine(first, later, warn);
  onProgress?.({ done: total, total, file: unpacked.at(-1)?.name ?? '' });
  if (unlisted > 0) warnings.push({ code: 'more-warnings', message: `${unlisted} more warnings are not listed.` });
  return { catalogue, warnings };
}
