import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 6 * 2 ** 30;

/** Where the run's servers keep their files: in memory if there is room, since they sync every write and make thousands of files. */
export function scratchFolder() {
  if (process.env.TMPDIR || !existsSync(IN_MEMORY)) return tmpdir();
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize >= ROOM_NEEDED ? IN_MEMORY : tmpdir();
}
