import { createReadStream } from 'node:fs';
import { verifyArchive, type Contents, type Expectations, type Line } from '@warledger/archive';
import { unreadable } from '../read-file';

export type Progress = (message: string) => void;

const PROGRESS_MS = 1_000;

async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(file);
  } catch (cause) {
    throw unreadable(file, cause);
  }
}

/** Verifies an archive on disk, and says about once a second how far it has come. */
export function readArchive(
  file: string,
  expected: Expectations,
  progress: Progress,
  each?: (line: Line, number: number) => Promise<void> | void,
): Promise<Contents> {
  let [total, toldAt] = [0, 0];
  return verifyArchive(bytesOf(file), expected, (line, number) => {
    if (line.kind === 'header') total = line.commits;
    if (line.kind === 'commit' && (line.sequence === total || Date.now() - toldAt >= PROGRESS_MS)) {
      toldAt = Date.now();
      progress(`commit ${line.sequence} of ${total}`);
    }
    return each?.(line, number);
  });
}
