import type { Catalogue } from '@warledger/rules';
import { decodeText } from '../files/decode';
import { parseJson } from '../files/json';
import { parseXml } from '../files/xml';
import { figure } from '../limits';
import { UnreadableList } from '../unreadable-list';
import { bookFromJson, bookFromXml, type Book } from './bsdata/book';
import { readHandEntered } from './hand-entered';
import { CATALOGUE_LIMITS } from './limits';
import { readPointsYaml } from './points-yaml';
import { catalogueTooLarge, damagedCatalogue } from './unreadable-catalogue';
import { readTable, type Table } from './wahapedia/tables';
import { parseYaml } from './yaml-document';

/** What one file holds. Books and tables mean something only beside the rest of their set. */
export interface Part {
  book?: Book;
  table?: Table;
  points?: Catalogue;
  handEntered?: Catalogue;
}

/** Tells a file's format from its content. Gives undefined for a file that is no part of a catalogue. */
export async function readPart(file: string, bytes: Buffer): Promise<Part | undefined> {
  try {
    return await readText(file, withoutFences(decodeText(bytes)));
  } catch (error) {
    if (!(error instanceof UnreadableList)) throw error;
    if (error.code === 'not-an-army-list') return undefined;
    if (error.code === 'list-has-doctype') throw damagedCatalogue(file, 'it has a DOCTYPE, which no catalogue has');
    if (error.code === 'list-damaged')
      throw damagedCatalogue(file, /\((.*)\)/.exec(error.message)?.[1] ?? 'it is damaged');
    const { nodes, nesting } = CATALOGUE_LIMITS;
    throw catalogueTooLarge(`${figure(nodes)} elements in one file, nested ${nesting} levels deep`);
  }
}

/** Without the code fences of a chat. Lines keep their numbers. */
const withoutFences = (text: string): string => text.replace(/^```[a-z]{0,12}$/gm, '');

async function readText(file: string, text: string): Promise<Part | undefined> {
  const start = text.trimStart().slice(0, 4000);
  if (start.startsWith('<')) {
    const root = /<(?:\w{1,20}:)?(gameSystem|catalogue)[\s>]/.exec(start)?.[1];
    return root === undefined ? undefined : { book: bookFromXml(file, await parseXml(text, root)) };
  }
  const isJson = start.startsWith('{');
  if (isJson && /"(?:gameSystem|catalogue)"\s*:\s*\{/.test(text)) {
    const json = parseJson(text.trim());
    if (json === undefined) throw damagedCatalogue(file, 'its JSON is cut short or malformed');
    const book = bookFromJson(file, json);
    return book && { book };
  }
  const hasKey = (key: string): boolean =>
    new RegExp(isJson ? `"${key}" *:` : `^[ \\t\\u00a0]{0,8}["']?${key}["']? *:`, 'im').test(text);
  if (hasKey('datasheets')) return { handEntered: readHandEntered(parseYaml(file, text)) };
  if (hasKey('units') && /\bpricing\b/i.test(text)) return { points: readPointsYaml(parseYaml(file, text)) };
  const table = readTable(file, text);
  return table && { table };
}
