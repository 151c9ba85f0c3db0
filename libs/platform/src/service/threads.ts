import { dirname, extname, join } from 'node:path';
import { Piscina } from 'piscina';

const IDLE_MS = 60_000;

/** A pool of threads for a worker, which lies beside the module that asks and is named without an extension. */
export function startPool<Task, Result>(beside: string, worker: string, maxThreads: number): Piscina<Task, Result> {
  const extension = extname(beside);
  return new Piscina({
    filename: join(dirname(beside), worker + extension),
    execArgv: extension === '.ts' ? ['--require', join(__dirname, 'testing/compile-on-load.js')] : [],
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
  });
}
