import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { Lifetime } from '../apps/cli/src/host/lifetime';
import { deploy } from './platform/deployment';
import { runChaos } from './run';

interface Options {
  readonly json?: true;
  readonly short?: true;
  readonly breakDeduplication?: true;
  readonly seed: number;
  readonly commands?: number;
  readonly faults?: number;
  readonly minutes?: number;
}

const FULL = { brokers: 3, members: 3, replicas: 2, leagues: 3, commands: 10_000, faults: 30, minutes: 30 };
const SHORT = { brokers: 1, members: 3, replicas: 1, leagues: 2, commands: 1_000, faults: 4, minutes: 5 };

async function main({ json, short, breakDeduplication, ...asked }: Options): Promise<boolean> {
  const size = { ...(short ? SHORT : FULL), ...asked };
  const began = Date.now();
  const seconds = (): number => Math.round((Date.now() - began) / 1000);
  const report = (message: string): void => console.error(`${String(seconds()).padStart(4)} s  ${message}`);

  const dataDir = mkdtempSync(join(tmpdir(), 'warledger-chaos-'));
  report(`Every process's log and data are in ${dataDir}, which is kept if the run fails`);
  const verdict = await Lifetime.of((lifetime) => {
    const { signal } = lifetime;
    setMaxListeners(0, signal);
    const overdue = pause(size.minutes * 60_000, undefined, { signal }).then(() => {
      throw new Error(`The run did not end within ${size.minutes} minutes.`);
    });
    const deploying = deploy(lifetime, { ...size, dataDir, breakDeduplication: !!breakDeduplication, report });
    return Promise.race([deploying.then((deployment) => runChaos(deployment, { ...size, report, signal })), overdue]);
  });
  if (!verdict) return false;
  if (verdict.ok) rmSync(dataDir, { recursive: true });

  const result = { ...verdict, seed: size.seed, seconds: seconds() };
  const lines = Object.entries(result).map(([name, value]) => `${name.padEnd(18)} ${JSON.stringify(value)}`);
  console.log(json ? JSON.stringify(result) : lines.join('\n'));
  return verdict.ok;
}

function count(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of up to nine digits.');
  return Number(text);
}

function minutes(text: string): number {
  if (count(text) < 1 || count(text) > 1440) throw new InvalidArgumentError('It must be from 1 to 1440.');
  return Number(text);
}

new Command('npm run chaos --')
  .option('--json', 'print the verdict as JSON')
  .option('--seed <n>', 'decides the faults and what the clients do', count, 1)
  .option(
    '--short',
    `one broker and one replica of each service, ${SHORT.commands} commands and ${SHORT.faults} faults`,
  )
  .option('--commands <n>', `the fewest commands to have acknowledged (default: ${FULL.commands})`, count)
  .option('--faults <n>', `how many kills and pauses (default: ${FULL.faults})`, count)
  .option('--minutes <n>', `fail if it takes longer (default: ${FULL.minutes})`, minutes)
  .option('--break-deduplication', 'have the services ignore idempotency keys, to see the run fail')
  .action(async (options: Options) => process.exit((await main(options)) ? 0 : 1))
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error);
    process.exit(1);
  });
