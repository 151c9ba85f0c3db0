import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { readIfPresent, tailOf } from '../files';
import { type Child, type ChildOptions, DEFAULT_GRACE_MS, startChild } from './child';
import { identify, isRunning, pidOf } from './identity';

const POLL_MS = 50;
const START_TIMEOUT_MS = 180_000;

export interface Server extends Child {
  /** Asks until `isReady` says yes. If the server ends or time runs out, it fails with the end of the server's log. */
  until(isReady: () => Promise<boolean>): Promise<void>;
}

/** Starts the one server that owns `dir`, with its log there. The caller holds the folder's lock. */
export async function startServer(name: string, dir: string, options: ChildOptions): Promise<Server> {
  await endOrphan(dir);
  const logFile = join(dir, 'server.log');
  if (existsSync(logFile)) renameSync(logFile, join(dir, 'server.previous.log'));
  const child = await startChild({ ...options, logFile });
  writeFileSync(pidFile(dir), identify(child.pid) ?? '');

  async function until(isReady: () => Promise<boolean>): Promise<void> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    let cause: unknown;
    while (child.isRunning() && Date.now() < deadline) {
      try {
        if (await isReady()) return;
      } catch (error) {
        cause = error;
      }
      await pause(POLL_MS);
    }
    const outcome = child.isRunning() ? `was not ready after ${START_TIMEOUT_MS / 1000} s` : 'stopped while starting';
    await child.kill();
    throw new Error(`${name} ${outcome}. The end of ${logFile}:\n${tailOf(logFile)}`, { cause });
  }

  return { ...child, until };
}

/** Ends a server left behind by a Warledger that was killed. The caller holds the folder's lock. */
export async function endOrphan(dir: string): Promise<void> {
  // Windows leaves no orphans, and cannot tell one from a stranger that has its id.
  if (process.platform === 'win32') return;
  const orphan = readIfPresent(pidFile(dir)) ?? '';
  const deadline = Date.now() + DEFAULT_GRACE_MS;
  signal(orphan, 'SIGTERM');
  while (isRunning(orphan)) {
    if (Date.now() > deadline) signal(orphan, 'SIGKILL');
    await pause(POLL_MS);
  }
}

function signal(identity: string, name: NodeJS.Signals): void {
  try {
    if (isRunning(identity)) process.kill(pidOf(identity), name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

function pidFile(dir: string): string {
  return join(dir, 'server.pid');
}
