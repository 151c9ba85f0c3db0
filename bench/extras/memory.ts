import { setTimeout as pause } from 'node:timers/promises';
import { grantsAt } from '../ratios/http';
import { Caller } from '../support/caller';
import { nth, rounded } from '../support/figures';
import { battleOf, foundLeague } from '../support/league';
import { withSeeded } from '../support/seeded';
import { usageOf, withHost, withScratch, type Bench } from '../support/stack';

const SETTLE_MS = 10_000;
const IDLE_SECONDS = 20;
const SOAK_MINUTES = 10;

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

/** Commands as fast as they go, while a league of the usual size reports battles and reads its pages. */
export function soak(bench: Bench): Promise<{ megabytesByMinute: number[] }> {
  return withScratch(bench, (prefix) =>
    withHost(bench, { prefix }, async ({ origin }) => {
      const organiser = await Caller.signUp(origin);
      const [league, grants] = [await foundLeague(organiser, bench.players), await grantsAt(origin)];
      const megabytesByMinute: number[] = [];
      const play = async (): Promise<void> => {
        for (let battle = 0; megabytesByMinute.length < SOAK_MINUTES; battle++) {
          await organiser.post(`${league.path}/battles`, battleOf(league, battle), 'wait=60');
          const pages = ['standings', 'timeline', `cards/${nth(league.forces, battle).forceId}`];
          await Promise.all(pages.map((page) => organiser.fetch(`${league.path}/${page}`)));
        }
      };
      const command = async (): Promise<void> => {
        while (megabytesByMinute.length < SOAK_MINUTES) {
          await grants(60);
          megabytesByMinute.push((await usageOf(origin)).megabytes);
          bench.report(`  ${megabytesByMinute.join(', ')} MB`);
        }
      };
      await Promise.all([play(), command()]);
      return { megabytesByMinute };
    }),
  );
}
