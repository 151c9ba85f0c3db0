import { setTimeout as pause } from 'node:timers/promises';
import { rounded } from '../support/figures';
import { withSeeded } from '../support/seeded';
import { usageOf, type Bench } from '../support/stack';

const SETTLE_MS = 10_000;
const IDLE_SECONDS = 20;

/** The one-process host with the usual league, while nobody asks it anything. */
export function idle(bench: Bench): Promise<{ percentOfOneCore: number; megabytes: number }> {
  return withSeeded(bench, 'usual', async (_league, _organiser, { origin }) => {
    await pause(SETTLE_MS);
    const before = await usageOf(origin);
    await pause(IDLE_SECONDS * 1000);
    const { cpuSeconds, megabytes } = await usageOf(origin);
    return { percentOfOneCore: rounded((100 * (cpuSeconds - before.cpuSeconds)) / IDLE_SECONDS), megabytes };
  });
}
