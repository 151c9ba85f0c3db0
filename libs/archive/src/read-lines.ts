import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** Well above the largest commit, and the longest text that any route takes. */
export const MAX_LINE_LENGTH = 4 * 1024 * 1024;
const MAX_BLANK_RUN = 1_000;

/** What is wrong with an archive, at the first line where it shows. */
export class BadArchive extends Error {
  constructor(
    readonly line: number,
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

type Bytes = AsyncIterable<Uint8Array>;

/** A stream's first two bytes, and the stream whole. */
async function peek(bytes: Bytes): Promise<[string, Bytes]> {
  const chunks = bytes[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 2) {
    const next = await chunks.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      yield start;
      yield* { [Symbol.asyncIterator]: () => chunks };
    } finally {
      await chunks.return?.();
    }
  }
  return [start.subarray(0, 2).toString('hex'), whole()];
}

/** A file's text, whether it is gzipped or not, and in UTF-8 or in the UTF-16 that PowerShell writes. */
export async function* decodeText(file: Bytes): AsyncGenerator<string> {
  let [mark, bytes] = await peek(file);
  if (mark === '1f8b') [mark, bytes] = await peek(pipeline(Readable.from(bytes), createGunzip(), () => undefined));
  const utf16 = mark === 'fffe' || mark === '7b00' ? 'utf-16le' : mark === 'feff' || mark === '007b' ? 'utf-16be' : '';
  const decoder = new TextDecoder(utf16 || 'utf-8');
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** The lines that are not blank, numbered as an editor would. */
export async function* readLines(file: Bytes): AsyncGenerator<{ number: number; text: string }> {
  let [number, lastFilled, pending] = [1, 0, ''];
  const add = (text: string): void => {
    if ((pending += text).length <= MAX_LINE_LENGTH) return;
    throw new BadArchive(number, 'too-large', `The line is longer than ${MAX_LINE_LENGTH} characters.`);
  };
  try {
    for await (const chunk of decodeText(file)) {
      const [first = '', ...others] = chunk.split('\n');
      add(first);
      for (const next of others) {
        if (pending.trim()) yield { number: (lastFilled = number), text: pending.trim() };
        else if (number - lastFilled > MAX_BLANK_RUN) {
          throw new BadArchive(number, 'too-large', `More than ${MAX_BLANK_RUN} lines in a row are blank.`);
        }
        [number, pending] = [number + 1, ''];
        add(next);
      }
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw new BadArchive(number, 'unreadable', 'The gzip data is damaged or cut short.');
  }
  if (pending.trim()) yield { number, text: pending.trim() };
}
