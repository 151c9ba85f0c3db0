import { setTimeout as pause } from 'node:timers/promises';
import { Caller } from '../support/caller';
import { inParallel, median, millisecondsOf, rounded } from '../support/figures';
import { foundLeague } from '../support/league';
import { usageOf, withHost, withScratch, type Bench } from '../support/stack';

export interface Listeners {
  readonly listeners: number;
  /** From sending a command until the last listener has its event: the median and the worst. */
  readonly toAllMs: { readonly median: number; readonly worst: number };
  readonly megabytes: number;
}

const LISTENERS = 1_000;
const ANNOUNCEMENTS = 20;
const BETWEEN_MS = 250;

export function listeners(bench: Bench): Promise<Listeners> {
  return withScratch(bench, (prefix) =>
    withHost(bench, { prefix }, async ({ origin }) => {
      const organiser = await Caller.signUp(origin);
      const { path } = await foundLeague(organiser, 2);
      let [heard, everyoneHeard] = [0, (): void => undefined];
      const streams: { destroy(): unknown }[] = [];
      await inParallel(LISTENERS, 50, async () => {
        const { body } = await organiser.open('GET', `${path}/events/stream?after=0`);
        streams.push(body.on('error', () => undefined));
        body.on('data', (chunk: Buffer) => {
          if (chunk.includes('AnnouncementMade') && ++heard % LISTENERS === 0) everyoneHeard();
        });
      });

      const times: number[] = [];
      while (times.length < ANNOUNCEMENTS) {
        await pause(BETWEEN_MS);
        const all = new Promise<void>((resolve) => (everyoneHeard = resolve));
        times.push(
          await millisecondsOf(() => Promise.all([organiser.post(`${path}/announcements`, { text: 'Muster!' }), all])),
        );
      }
      const { megabytes } = await usageOf(origin);
      for (const stream of streams) stream.destroy();
      const toAllMs = { median: rounded(median(times)), worst: rounded(Math.max(...times)) };
      return { listeners: LISTENERS, toAllMs, megabytes };
    }),
  );
}
