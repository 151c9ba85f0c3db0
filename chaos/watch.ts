import { setTimeout as pause } from 'node:timers/promises';
import type { Deployment } from './platform/deployment';
import type { Book } from './play/book';

/** Far longer than the longest fault and the restart after it. */
const STALL_MS = 90_000;
const LOOK_MS = 1_000;

/** Rejects, with what is known of the cause, once no command has been acknowledged for too long. */
export async function watchForStall(deployment: Deployment, book: Book, signal: AbortSignal): Promise<never> {
  let last = { acknowledged: -1, at: 0 };
  while (last.acknowledged !== book.acknowledgements.length || Date.now() - last.at < STALL_MS) {
    if (last.acknowledged !== book.acknowledgements.length)
      last = { acknowledged: book.acknowledgements.length, at: Date.now() };
    await pause(LOOK_MS, undefined, { signal });
  }
  const { replicas, mongo, kafka } = deployment;
  const all = [...replicas, ['MongoDB', mongo.members], ['Kafka', [...kafka.nodes.values()]]] as const;
  const down = all.filter(([, processes]) => processes.some((each) => !each.isRunning()));
  const lines = [
    `Nothing was acknowledged for ${STALL_MS / 1000} s, after ${last.acknowledged} commands.`,
    `Not running: ${down.map(([name]) => name).join(', ') || 'none'}`,
    `Retries: ${JSON.stringify(book.retries)}`,
    `Refusals: ${JSON.stringify(book.refusals)}`,
    deployment.failures.lastWords(),
  ];
  throw new Error(lines.join('\n'));
}
