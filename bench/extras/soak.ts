import { setTimeout as pause } from 'node:timers/promises';
import { grantsAt } from '../ratios/http';
import { Caller } from '../support/caller';
import { nth, rounded } from '../support/figures';
import { battleOf, foundLeague } from '../support/league';
import { megabytesOfServices, usageOf, withBroker, withHost, withScratch, type Bench } from '../support/stack';

export interface Soak {
  /** The most that each process held in each minute. */
  readonly megabytesByMinute: Readonly<Record<string, readonly number[]>>;
  readonly grantsPerSecond: readonly number[];
  readonly battles: number;
}

export interface SoakLength {
  readonly minutes: number;
}

type Weigh = () => Record<string, number> | Promise<Record<string, number>>;

const WEIGH_MS = 3_000;

/** Commands as fast as they go, while a league of the usual size reports battles and reads its pages. */
async function load(bench: Bench & SoakLength, origin: string, weigh: Weigh): Promise<Soak> {
  const organiser = await Caller.signUp(origin);
  const [league, grants] = [await foundLeague(organiser, bench.players), await grantsAt(origin)];
  const megabytesByMinute: Record<string, number[]> = {};
  const grantsPerSecond: number[] = [];
  const goesOn = (): boolean => grantsPerSecond.length < bench.minutes;
  let battles = 0;

  const play = async (): Promise<void> => {
    for (; goesOn(); battles++) {
      await organiser.post(`${league.path}/battles`, battleOf(league, battles), 'wait=60');
      const pages = ['standings', 'timeline', `cards/${nth(league.forces, battles).forceId}`];
      await Promise.all(pages.map((page) => organiser.fetch(`${league.path}/${page}`)));
    }
  };
  const command = async (): Promise<void> => {
    while (goesOn()) {
      grantsPerSecond.push(rounded(await grants(60)));
      const latest = Object.entries(megabytesByMinute).map(([name, peaks]) => `${name} ${peaks.at(-1) ?? 0} MB`);
      bench.report(`  Minute ${grantsPerSecond.length}: ${latest.join(', ')}`);
    }
  };
  const watch = async (): Promise<void> => {
    while (goesOn()) {
      const minute = grantsPerSecond.length;
      for (const [name, megabytes] of Object.entries(await weigh())) {
        const peaks = (megabytesByMinute[name] ??= []);
        peaks[minute] = Math.max(megabytes, peaks[minute] ?? 0);
      }
      await pause(WEIGH_MS);
    }
  };
  await Promise.all([play(), command(), watch()]);
  return { megabytesByMinute, grantsPerSecond, battles };
}

export function soakHost(bench: Bench & SoakLength): Promise<Soak> {
  return withScratch(bench, (prefix) =>
    withHost(bench, { prefix }, ({ origin }) =>
      load(bench, origin, async () => ({ host: (await usageOf(origin)).megabytes })),
    ),
  );
}

export function soakServices(bench: Bench & SoakLength): Promise<Soak> {
  return withBroker(bench, (brokers) =>
    withScratch(bench, (prefix) =>
      withHost(bench, { prefix, kafka: brokers.join(',') }, (host) =>
        load(bench, host.origin, () => megabytesOfServices(host)),
      ),
    ),
  );
}
