import { extname, join } from 'node:path';
import { Piscina } from 'piscina';

const IDLE_MS = 60_000;

/** A pool of threads for a worker, which is named by its path from here, without an extension. */
export function startPool<Task, Result>(worker: string, maxThreads: number): Piscina<Task, Result> {
  const extension = extname(__filename);
  return new Piscina({
    filename: join(__dirname, worker + extension),
    execArgv: extension === '.ts' ? ['--require', join(__dirname, 'imports/testing/compile-on-load.js')] : [],
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
  });
}
