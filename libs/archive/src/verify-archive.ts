import type { Line } from './lines';
import { readLines } from './read-lines';
import { Verifier, type Contents, type Expectations } from './verifier';

/**
 * Reads an archive to its end, and rejects with BadArchive unless it is intact. `each` sees a line once that line has
 * passed, which is before the signature has.
 */
export async function verifyArchive(
  file: AsyncIterable<Uint8Array>,
  expected: Expectations = {},
  each?: (line: Line, number: number) => Promise<void> | void,
): Promise<Contents> {
  const verifier = new Verifier(expected);
  for await (const { number, text } of readLines(file)) {
    const line = verifier.take(number, text);
    await each?.(line, number);
  }
  return verifier.end();
}
