import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, lockDataFolder, startChild } from '@warledger/local-stack';
import { identify } from '../../libs/local-stack/src/processes/identity';
import { isListening } from '../../libs/local-stack/src/processes/ports';
import { startServer } from '../../libs/local-stack/src/processes/server';
import { inAnotherProcess, occupy, stoppedAfterTest, temporaryFolder } from './support';
import { until } from './until';

const node = (script: string) => ({
  command: process.execPath,
  args: ['-e', `${script}; console.log(process.pid); setInterval(() => {}, 1000)`],
  graceMs: 1000,
});
const STUBBORN = `process.on('SIGTERM', () => {})`;

describe('a child', () => {
  it("is spared the terminal's Ctrl-C, so that its parent can drain and then stop it", async () => {
    const parent = inAnotherProcess(`
      const child = await stack.startChild(${JSON.stringify({ ...node(''), graceMs: 30_000 })});
      process.on('SIGINT', async () => {
        await child.stop();
        console.log((await child.exited).signal);
      });`);
    await parent.nextLine();
    process.kill(-parent.pid, 'SIGINT');
    expect(await parent.nextLine()).toBe('SIGTERM');
  });

  it.each([
    ['obeys', ''],
    ['ignores', STUBBORN],
  ])('that %s SIGTERM ends when its parent is killed', async (_, script) => {
    const parent = inAnotherProcess(`await stack.startChild(${JSON.stringify(node(script))})`);
    const child = Number(await parent.nextLine());
    expect(identify(child)).toBeDefined();
    await parent.kill();
    await until(() => identify(child) === undefined);
  });

  it('is killed if it outstays its grace period', async () => {
    const logFile = join(temporaryFolder(), 'log');
    const child = await startChild({ ...node(STUBBORN), logFile });
    await until(() => readFileSync(logFile, 'utf8') !== '');
    await child.stop();
    expect(await child.exited).toEqual({ code: null, signal: 'SIGKILL' });
  });

  it('that cannot be run is named', async () => {
    await expect(startChild({ command: '/no/such/program' })).rejects.toThrow('Could not run /no/such/program');
  });
});

describe('a server', () => {
  it('ends the one that was left running in its folder', async () => {
    const dir = temporaryFolder();
    const orphan = await stoppedAfterTest(startServer('Orphan', dir, node('')));
    await stoppedAfterTest(startServer('Heir', dir, node('')));
    expect(await orphan.exited).toMatchObject({ signal: 'SIGTERM' });
  });

  it('that stops while starting is reported with what it printed', async () => {
    const server = await startServer('MongoDB', temporaryFolder(), node(`console.log('Disk full'); process.exit(1)`));
    await expect(server.until(async () => false)).rejects.toThrow(/MongoDB stopped while starting.*\n {2}Disk full/);
  });
});

it('a free port can be listened on', async () => {
  const port = await freePort();
  expect(await isListening(port)).toBe(false);
  await occupy(port);
  expect(await isListening(port)).toBe(true);
});

describe('a data folder', () => {
  const locking = (dir: string) =>
    inAnotherProcess(
      `console.log(await stack.lockDataFolder(${JSON.stringify(dir)}).then(() => 'held', () => 'refused'))`,
    );

  it('is refused while another Warledger holds it, and goes to one of many once that is killed', async () => {
    const dir = join(temporaryFolder(), 'new');
    const holder = locking(dir);
    expect(await holder.nextLine()).toBe('held');
    await expect(lockDataFolder(dir)).rejects.toThrow(`Another Warledger (process ${holder.pid}) is using ${dir}`);

    await holder.kill();
    const outcomes = await Promise.all([locking(dir), locking(dir), locking(dir)].map((each) => each.nextLine()));
    expect(outcomes.sort()).toEqual(['held', 'refused', 'refused']);
  });

  it('is free once released', async () => {
    const dir = temporaryFolder();
    (await lockDataFolder(dir)).release();
    expect(await locking(dir).nextLine()).toBe('held');
  });
});
