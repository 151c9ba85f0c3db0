import { UnreadableList } from './unreadable-list';

const MB = 1024 * 1024;

export const LIST_LIMITS = {
  bytes: 8 * MB,
  unzippedBytes: 16 * MB,
  zipEntries: 200,
  nesting: 64,
  /** XML elements, or JSON objects and arrays. */
  nodes: 250_000,
  /** Of a text list, or of a sheet's cells together. */
  textCharacters: 500_000,
  lines: 10_000,
  lineLength: 4000,
  sheets: 50,
  columns: 200,
  units: 500,
  /** Of any one kind, such as wargear or honours. */
  itemsPerUnit: 200,
  nameLength: 200,
  number: 1_000_000,
  warnings: 100,
} as const;

export const figure = (value: number): string => value.toLocaleString('en-GB');
export const megabytes = (bytes: number): string => `${bytes / MB} MB`;

export function tooLarge(limit: string): UnreadableList {
  return new UnreadableList('list-too-large', `This file is too large: an army list may have up to ${limit}.`);
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIST_LIMITS.bytes) throw tooLarge(megabytes(LIST_LIMITS.bytes));
}

export function checkTree(depth: number, nodes: number): void {
  if (nodes > LIST_LIMITS.nodes) throw tooLarge(`${figure(LIST_LIMITS.nodes)} elements`);
  if (depth > LIST_LIMITS.nesting) {
    throw new UnreadableList('list-too-deep', `This file is nested more than ${LIST_LIMITS.nesting} levels deep.`);
  }
}

export function checkUnitCount(units: number): void {
  if (units > LIST_LIMITS.units) {
    throw new UnreadableList('list-too-many-units', `An army list may have up to ${LIST_LIMITS.units} units.`);
  }
}

export function checkTextSize(characters: number, lines: number): void {
  if (characters > LIST_LIMITS.textCharacters)
    throw tooLarge(`${figure(LIST_LIMITS.textCharacters)} characters of text`);
  if (lines > LIST_LIMITS.lines) throw tooLarge(`${figure(LIST_LIMITS.lines)} lines`);
}
