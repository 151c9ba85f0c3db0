import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startChild } from '../../libs/local-stack/src';
import { SERVICES } from '../../libs/contracts/src/services';
import setUpMongo, { forTheRun } from './global-setup';
import { afterTheRun } from './global-teardown';
import { watchPlans } from './query-plans';

/** One `warledger serve` for the run. Starting one for each file would take longer than most files' tests. */
export default async function setUpWarledger() {
  await setUpMongo();
  if (process.env.WARLEDGER_TEST_URL) return;
  const prefix = `run${randomUUID().slice(0, 8)}`;
  await forTheRun(async ({ dataDir }) => {
    const logFile = join(dataDir, 'serve.log');
    const server = await startChild({
      command: process.execPath,
      args: [
        '--require',
        join(__dirname, 'quick-passwords.js'),
        join(__dirname, '../../bin/warledger'),
        'serve',
        '--port',
        '0',
        '--data',
        dataDir,
      ],
      env: {
        MONGODB_URI: process.env.WARLEDGER_TEST_MONGODB_URI,
        WARLEDGER_DATABASE_PREFIX: prefix,
        WARLEDGER_TRUST_PROXY: '127.0.0.1',
        WARLEDGER_WEBHOOK_NETWORKS: '127.0.0.1',
      },
      logFile,
    });
    while (!process.env.WARLEDGER_TEST_URL) {
      await pause(100);
      const output = readFileSync(logFile, 'utf8');
      if (!server.isRunning()) throw new Error(`warledger serve stopped:\n${output}`);
      process.env.WARLEDGER_TEST_URL = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output)?.[0] ?? '';
    }
    return server;
  });

  const databases = ['gateway', ...SERVICES].map((service) => `${prefix}-${service}`);
  const plans = await watchPlans(process.env.WARLEDGER_TEST_MONGODB_URI!, databases);
  afterTheRun(async () => {
    const wasteful = await plans.stop();
    if (wasteful.length > 0) throw new Error(`These queries need an index:\n${wasteful.join('\n')}`);
  });
}
