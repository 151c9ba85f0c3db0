import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';

export interface ChildOptions {
  readonly command: string;
  readonly args?: readonly string[];
  /** Added to this process's environment. */
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** Where its output is appended. Without one it shares this process's output. */
  readonly logFile?: string;
  /** How long it may take to stop before it is killed. */
  readonly graceMs?: number;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface Child {
  readonly pid: number;
  /** Resolves when it ends, for whatever reason. */
  readonly exited: Promise<Exit>;
  isRunning(): boolean;
  /** SIGTERM, then SIGKILL once the grace period is over. */
  stop(): Promise<void>;
  /** SIGKILL. */
  kill(): Promise<void>;
  /** SIGSTOP. */
  pause(): void;
  /** SIGCONT. */
  resume(): void;
}

export const DEFAULT_GRACE_MS = 20_000;

// Windows has no sessions to leave, and itself ends the children of a process that dies.
const POSIX = process.platform !== 'win32';

// `read` returns when the pipe from the parent closes, which the kernel does however the parent ends.
const WATCHDOG = `
read -r _
kill -s TERM -- "-$1" || exit
left=$2
while [ "$left" -gt 0 ]; do
  sleep 1
  kill -s 0 -- "-$1" || exit
  left=$((left - 1))
done
kill -s KILL -- "-$1"`;

/**
 * Starts a program in a session of its own, so that the terminal's Ctrl-C reaches only this process, which can
 * drain first. A watchdog ends the program if this process dies without stopping it.
 */
export async function startChild(options: ChildOptions): Promise<Child> {
  const { command, args = [], cwd, logFile, graceMs = DEFAULT_GRACE_MS } = options;
  const output = logFile === undefined ? 'inherit' : openSync(logFile, 'a');
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...options.env },
    stdio: ['ignore', output, output],
    detached: POSIX,
    windowsHide: true,
  });
  if (output !== 'inherit') closeSync(output);

  const { pid } = child;
  if (pid === undefined) {
    const [cause] = (await once(child, 'error')) as [Error];
    throw new Error(`Could not run ${command}: ${cause.message}`, { cause });
  }

  const watchdog = POSIX ? watch(pid, graceMs) : undefined;
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (code, signal) => {
      watchdog?.kill('SIGKILL');
      resolve({ code, signal });
    });
  });

  return {
    pid,
    exited,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    async stop() {
      child.kill('SIGTERM');
      const overdue = setTimeout(() => child.kill('SIGKILL'), graceMs);
      await exited;
      clearTimeout(overdue);
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    pause: () => void child.kill('SIGSTOP'),
    resume: () => void child.kill('SIGCONT'),
  };
}

function watch(pid: number, graceMs: number): ChildProcess {
  const args = ['-c', WATCHDOG, 'warledger-watchdog', String(pid), String(Math.ceil(graceMs / 1000))];
  return spawn('/bin/sh', args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
}
