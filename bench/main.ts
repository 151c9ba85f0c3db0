import { mkdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { startMongo } from '@warledger/local-stack';
import { connectToMongo } from '@warledger/platform';
import { Command, InvalidArgumentError, Option } from 'commander';
import { idle } from './extras/idle';
import { listeners } from './extras/listeners';
import { pairing, type Field } from './extras/pairing';
import { soakHost, soakServices, type SoakLength } from './extras/soak';
import { growth } from './ratios/growth';
import { http } from './ratios/http';
import { ledger } from './ratios/ledger';
import { odds } from './ratios/odds';
import { propagation } from './ratios/propagation';
import { reads } from './ratios/reads';
import { rebuild } from './ratios/rebuild';
import type { Bench } from './support/stack';

interface Options extends Pick<Bench, 'rounds' | 'seconds' | 'players'>, Field, SoakLength {
  readonly json?: true;
  readonly soak?: true;
  readonly only?: readonly string[];
  readonly data: string;
}

type Measure = (bench: Bench & Field & SoakLength) => object | Promise<object>;

// `growth` adds battles to the seeded leagues, so it comes after the others that read them.
const MEASURES: Readonly<Record<string, Measure>> = {
  ledger,
  http,
  reads,
  propagation,
  rebuild,
  idle,
  growth,
  listeners,
  odds,
  pairing,
};

const SOAKS: Readonly<Record<string, Measure>> = { host: soakHost, services: soakServices };

const TARGETS: Readonly<Record<string, { least: number } | { most: number }>> = {
  ledger: { least: 2.5 },
  http: { least: 0.35 },
  reads: { least: 0.33 },
  propagation: { most: 8 },
  rebuild: { least: 0.33 },
  growth: { most: 1.5 },
  odds: { least: 100 },
};

function verdict(name: string, ratio: number): string {
  const target = TARGETS[name];
  if (!target) return '';
  const [met, words] =
    'least' in target
      ? [ratio >= target.least, `at least ${target.least}`]
      : [ratio <= target.most, `at most ${target.most}`];
  return `${name.padEnd(12)} ${String(ratio).padEnd(7)} ${met ? 'meets' : 'MISSES'} ${words}`;
}

async function run(options: Options): Promise<void> {
  const chosen = Object.entries(options.soak ? SOAKS : MEASURES).filter(
    ([name]) => options.only?.includes(name) ?? true,
  );
  const stray = options.only?.find((name) => !chosen.some(([each]) => each === name));
  if (stray) throw new Error(`${stray} is measured only ${options.soak ? 'without' : 'with'} --soak`);
  const report = (message: string): void => console.error(message);
  const dataDir = resolve(options.data);
  mkdirSync(dataDir, { recursive: true });
  const mongo = await startMongo({ dataDir, onProgress: report });
  const connection = await connectToMongo(mongo.uri);
  const bench: Bench & Field & SoakLength = { ...options, dataDir, mongoUri: mongo.uri, connection, report };
  const ratios: Record<string, number> = {};
  const figures: Record<string, object> = {};
  try {
    for (const [name, measure] of chosen) {
      const result: { ratio?: number } = (figures[name] = await measure(bench));
      if (result.ratio !== undefined) ratios[name] = result.ratio;
      report(`${name}: ${JSON.stringify(result)}`);
    }
  } finally {
    await connection.close();
    await mongo.stop();
  }
  const machine = {
    cpu: cpus()[0]?.model,
    cores: availableParallelism(),
    gigabytes: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  const { rounds, seconds, players } = options;
  if (options.json)
    console.log(JSON.stringify({ ratios, ...figures, settings: { rounds, seconds, players }, machine }, null, 2));
  else for (const [name, ratio] of Object.entries(ratios)) console.log(verdict(name, ratio));
}

function count(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 9999.');
  return Number(text);
}

new Command('npm run bench --')
  .option('--json', 'print the ratios and the raw figures as JSON')
  .addOption(
    new Option('--only <measures...>', 'take only these measures').choices(Object.keys({ ...MEASURES, ...SOAKS })),
  )
  .option('--soak', 'in place of the measures, watch the memory of the host and then of the services under load')
  .option('--minutes <n>', 'how long each soak lasts', count, 10)
  .option('--data <dir>', 'where the seeded leagues are kept', '.cache/bench')
  .option('--rounds <n>', 'how many rounds each median is taken from', count, 5)
  .option('--seconds <n>', 'how long a round of a rate lasts', count, 5)
  .option(
    '--players <n>',
    'the size of the usual league, rounded up to even',
    (text) => 2 * Math.ceil(count(text) / 2),
    200,
  )
  .option('--forces <n>', 'how many forces are paired', count, 1000)
  .option('--swiss-round <n>', 'which round of pairing is timed', count, 8)
  .action(run)
  .parseAsync()
  .then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(error);
      process.exit(1);
    },
  );
