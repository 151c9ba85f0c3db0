import type { ArmyList } from './army-list';
import { assemble, type Draft } from './assemble';
import { decodeText } from './files/decode';
import { parseJson } from './files/json';
import { parseXml } from './files/xml';
import { isZip, openZip } from './files/zip';
import { checkFileSize, checkTextSize, LIST_LIMITS } from './limits';
import { readRoster } from './rosters/read-roster';
import { rosterFromJson, rosterFromXml } from './rosters/roster-tree';
import { readCsv } from './sheets/csv';
import { readSheet } from './sheets/read-sheet';
import { isWorkbook, readWorkbook } from './sheets/read-workbook';
import { readText } from './text/read-text';
import { damaged, notAnArmyList, UnreadableList } from './unreadable-list';

/** Reads an army list, telling its format from its content. Throws `UnreadableList` when it cannot. */
export async function readArmyList(bytes: Uint8Array): Promise<ArmyList> {
  checkFileSize(bytes.byteLength);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return assemble(await (isZip(file) ? readArchive(file) : readDocument(unwrapped(decodeText(file)))));
}

async function readArchive(file: Buffer): Promise<Draft> {
  const archive = await openZip(file);
  if (isWorkbook(archive)) return readWorkbook(archive);
  // macOS adds hidden twins of the files that it zips.
  const files = archive.names.filter((name) => !/^__MACOSX\/|(?:^|\/)\.(?:_|DS_Store)|\/$/.test(name));
  const [roster, another] = files.length === 1 ? files : files.filter((name) => /\.ros$/i.test(name));
  if (roster === undefined) throw notAnArmyList();
  if (another !== undefined) {
    throw new UnreadableList('list-ambiguous', 'This archive holds several rosters; send one at a time.');
  }
  return readXml(decodeText(await archive.read(roster)), 'rosz');
}

/** Without the code fences and colour codes of a chat. Lines keep their numbers. */
function unwrapped(text: string): string {
  // eslint-disable-next-line no-control-regex -- colour codes start with the escape character
  return text.replace(/^```[a-z]{1,12}$|^```|```$|\u001b\[[\d;]{0,12}m/gm, '');
}

/** A stray control character can get into any text, but pictures and documents are full of them. */
function isBinary(text: string): boolean {
  return (text.slice(0, 4096).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 16;
}

async function readDocument(text: string): Promise<Draft> {
  if (/^\s*<(?:[?!]|(?:\w+:)?roster\b|html\b)/i.test(text)) return readXml(text, 'ros');
  if (/^\s*\{\s*"/.test(text)) return readJson(text);
  if (isBinary(text)) throw notAnArmyList();
  checkTextSize(text.length, text.split(/\r\n?|\n/, LIST_LIMITS.lines + 1).length);
  const rows = readCsv(text);
  return rows ? readSheet(rows, 'csv') : readText(text);
}

async function readXml(text: string, extension: 'ros' | 'rosz'): Promise<Draft> {
  const roster = rosterFromXml(await parseXml(text, 'roster'));
  return readRoster(roster, `${roster.fromNewRecruit ? 'newrecruit' : 'battlescribe'}-${extension}`);
}

function readJson(text: string): Draft {
  const json = parseJson(text.trim());
  if (json === undefined && text.includes('"roster"')) throw damaged('its JSON is cut short or malformed');
  const roster = rosterFromJson(json);
  if (!roster) throw notAnArmyList();
  return readRoster(roster, 'newrecruit-json');
}
