import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { identify, isRunning, pidOf } from './processes/identity';

export interface FolderLock {
  release(): void;
}

const ATTEMPTS = 6;

/** Makes the folder if need be and holds it until released or this process ends. Refuses a folder that is held. */
export async function lockDataFolder(dir: string): Promise<FolderLock> {
  for (let attempt = 1; ; attempt++) {
    const outcome = claim(dir);
    if ('release' in outcome) return outcome;
    if (attempt === ATTEMPTS) {
      throw new Error(
        `Another Warledger (process ${outcome.holder}) is using ${resolve(dir)}. ` +
          'Stop it, or choose another folder with --data.',
      );
    }
    await pause(randomInt(10, 80));
  }
}

/** Holds the folder while `start` runs, and afterwards unless it failed. */
export async function holdingFolder<T>(dir: string, start: (lock: FolderLock) => Promise<T>): Promise<T> {
  const lock = await lockDataFolder(dir);
  try {
    return await start(lock);
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Whether a running process holds the folder. */
export function isHeld(dir: string): boolean {
  const claims = join(dir, '.lock');
  return existsSync(claims) && readdirSync(claims).some((name) => isRunning(name.split('.')[0] ?? ''));
}

/** Waits its turn for the folder. */
export async function waitForFolder(dir: string): Promise<FolderLock> {
  for (;;) {
    const outcome = claim(dir);
    if ('release' in outcome) return outcome;
    await pause(randomInt(100, 400));
  }
}

/**
 * Each claimant writes a file of its own and then looks for others, so two can never both win, even while clearing
 * a dead one's claim. Both may lose, which is why callers try again after a random pause.
 */
function claim(dir: string): FolderLock | { readonly holder: number } {
  const claims = join(dir, '.lock');
  mkdirSync(claims, { recursive: true, mode: 0o700 });
  const mine = `${identify(process.pid) ?? ''}.${randomUUID()}`;
  const withdraw = (name: string): void => rmSync(join(claims, name), { force: true });
  writeFileSync(join(claims, mine), '');

  for (const other of readdirSync(claims).filter((name) => name !== mine)) {
    const [identity = ''] = other.split('.');
    if (isRunning(identity)) {
      withdraw(mine);
      return { holder: pidOf(identity) };
    }
    withdraw(other);
  }
  return { release: () => withdraw(mine) };
}
