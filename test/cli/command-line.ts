import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { identify } from '../../libs/local-stack/src/processes/identity';
import { afterTest, root } from '../local-stack/support';
import { until } from '../local-stack/until';
import { mongoUri, newDatabasePrefix } from '../support/warledger';

type Environment = Record<string, string>;

/** Starts a command as a terminal would, in a process group of its own. */
export function launch(command: string, args: string[], env: Environment = {}) {
  const child = spawn(command, args, {
    cwd: root,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, MONGODB_URI: '', KAFKA_BROKERS: '', WARLEDGER_API_KEY: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  let running = true;
  const ended = once(child, 'close').then(([code]) => ((running = false), { code, ...output }));
  const signal = (name: NodeJS.Signals) => {
    if (running) process.kill(-child.pid!, name);
    return ended;
  };
  afterTest(() => signal('SIGTERM'));

  return {
    pid: child.pid!,
    ended,
    ctrlC: () => signal('SIGINT'),
    kill: () => signal('SIGKILL'),
    async says(pattern: RegExp) {
      const said = () => pattern.exec(output.stdout + output.stderr);
      await until(() => said() !== null || !running, 200_000);
      if (!said()) throw new Error(`It ended without saying ${pattern}:\n${output.stdout}${output.stderr}`);
      return said()!;
    },
  };
}

export const warledger = (args: string[], env?: Environment) => launch('bin/warledger', args, env);

export const LISTENING = /listening on (\S+)/;

export async function serve(data: string, args: string[] = [], env?: Environment) {
  const server = warledger(['serve', '--port', '0', '--data', data, ...args], env);
  return { ...server, url: (await server.says(LISTENING))[1] };
}

/** The run's own servers, with databases and a topic that nobody else uses. */
export function sharedServers(): Environment {
  const name = newDatabasePrefix();
  return {
    MONGODB_URI: mongoUri(),
    KAFKA_BROKERS: process.env.WARLEDGER_TEST_KAFKA_BROKERS ?? '',
    WARLEDGER_DATABASE_PREFIX: name,
    WARLEDGER_TOPIC: name,
  };
}

export function pidOfService(data: string, name: string) {
  const file = join(data, 'services', name, 'pid');
  return existsSync(file) ? Number(readFileSync(file, 'utf8')) : undefined;
}

export const isAlive = (pid: number) => identify(pid) !== undefined;

export function descendantsOf(pid: number): number[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  const processes = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const under = (parent: number): number[] =>
    processes.filter(([, ppid]) => ppid === parent).flatMap(([child]) => [child, ...under(child)]);
  return under(pid);
}
