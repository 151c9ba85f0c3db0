import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const FILE_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
]);

export function unreadable(file: string, cause: unknown): Error {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot read ${file}: ${FILE_FAULTS.get(code) ?? message}.`, { cause });
}

/** Reads to one byte past the limit, which is enough for a reader to refuse a file of any size. */
export function readFileUpTo(file: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: limit })).catch((cause: unknown) => {
    throw unreadable(file, cause);
  });
}
