import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

export const root = join(__dirname, '../..');

const steps: (() => unknown)[] = [];

afterEach(async () => {
  for (const step of steps.splice(0).reverse()) await step();
});

export function afterTest(step: () => unknown) {
  steps.push(step);
}

export function temporaryFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'warledger-local-stack-'));
  afterTest(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function writeFile(file: string, content: string, mode = 0o644) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
  return file;
}

export function writeScript(file: string, body: string) {
  return writeFile(file, `#!/bin/sh\n${body}\n`, 0o755);
}

export async function stoppedAfterTest<T extends { stop(): Promise<void> }>(starting: Promise<T>) {
  const started = await starting;
  afterTest(() => started.stop());
  return started;
}

/** Listens on a port and never answers. */
export async function occupy(port: number) {
  const server = createServer((socket) => socket.unref().on('error', () => {}));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  afterTest(() => server.close());
}

/** Runs `body` as a terminal would, in a process group of its own, with the library as `stack`. */
export function inAnotherProcess(body: string) {
  execFileSync(process.execPath, [join(root, 'scripts/prepare.js')], { stdio: 'pipe' });
  const script = `const stack = require('./dist/libs/local-stack/src'); setInterval(() => {}, 1000); (async () => { ${body} })()`;
  const child = spawn(process.execPath, ['-e', script], {
    cwd: root,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  afterTest(kill);
  return { pid: child.pid!, kill, nextLine: async (): Promise<string> => (await lines.next()).value };
}
