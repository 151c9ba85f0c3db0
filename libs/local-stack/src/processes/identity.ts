import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Names a running process by its id and its start, because ids are reused. Undefined once it has ended. */
export function identify(pid: number): string | undefined {
  const start = startOf(pid);
  return start && `${pid}-${createHash('sha256').update(start).digest('hex').slice(0, 12)}`;
}

export function pidOf(identity: string): number {
  return Number.parseInt(identity, 10);
}

export function isRunning(identity: string): boolean {
  const pid = pidOf(identity);
  return pid > 0 && identify(pid) === identity;
}

function startOf(pid: number): string | undefined {
  try {
    if (process.platform === 'linux') return startOnLinux(pid);
    if (process.platform === 'win32') {
      process.kill(pid, 0);
      return 'unknown';
    }
    const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
    const { stdout } = spawnSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], { encoding: 'utf8', env });
    return /^\s*[^Z\s]\S*\s+(.+)/.exec(stdout)?.[1];
  } catch {
    return undefined;
  }
}

function startOnLinux(pid: number): string | undefined {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, threads, ticksSinceBoot] = [fields[0], fields[17], fields[19]];
  // A dying server shows as a zombie while its other threads still hold its files.
  if (state === 'Z' && Number(threads) <= 1) return undefined;
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')} ${String(ticksSinceBoot)}`;
}
