import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
// Jest maps no aliases for global setup.
import { startMongo } from '../../libs/local-stack/src';
import { afterTheRun } from './global-teardown';
import { scratchFolder } from './scratch';

/** Starts a server in a temporary folder. Both last until the run ends. */
export async function forTheRun<T extends { stop(): Promise<void> }>(
  start: (options: { dataDir: string; onProgress: (message: string) => void }) => Promise<T>,
) {
  const dataDir = mkdtempSync(join(scratchFolder(), 'warledger-test-'));
  afterTheRun(() => rmSync(dataDir, { recursive: true, force: true }));
  const server = await start({ dataDir, onProgress: (message) => console.error(message) });
  afterTheRun(() => server.stop());
  return server;
}

export default async function setUpMongo() {
  if (process.env.WARLEDGER_TEST_MONGODB_URI) return;
  const { uri } = await forTheRun((options) => startMongo({ ...options, testCommands: true }));
  process.env.WARLEDGER_TEST_MONGODB_URI = uri;
}
