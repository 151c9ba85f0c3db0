import { Caller } from '../support/caller';
import { CALLERS, compare, nth, rateOf, upTo, type Comparison } from '../support/figures';
import { foundLeague } from '../support/league';
import { withHost, withScratch, type Bench } from '../support/stack';
import { bareInserts } from './bare-inserts';

const LEAGUES = 16;
/** A page of each service that records a grant or listens to it. */
const SHOWN_IN = ['cards', 'timeline?limit=1', 'forces?limit=1', 'battles?limit=1'];

/** Organisers give a unit 1 XP with a reason, and take it back. A round ends when every service that hears of it shows the last. */
export async function grantsAt(origin: string): Promise<(seconds: number) => Promise<number>> {
  const leagues = await Promise.all(
    upTo(LEAGUES).map(async () => {
      const organiser = await Caller.signUp(origin);
      return { organiser, ...(await foundLeague(organiser, CALLERS / LEAGUES)) };
    }),
  );
  const desks = leagues.flatMap(({ organiser, path, forces }) =>
    forces.map((force) => ({ caller: organiser.again(), path, ...force, xp: -1 })),
  );
  const grant = (index: number): Promise<unknown> => {
    const desk = nth(desks, index);
    const body = { unitId: desk.unitIds[0], xp: (desk.xp = -desk.xp), reason: 'For the painting contest' };
    return desk.caller.post(`${desk.path}/cards/${desk.forceId}/grants`, body);
  };
  const landed = (): Promise<unknown> =>
    Promise.all(
      leagues.flatMap(({ organiser, path }) => {
        const reader = organiser.after(desks.filter((desk) => desk.path === path).map(({ caller }) => caller));
        return SHOWN_IN.map((page) => reader.fetch(`${path}/${page}`));
      }),
    );
  return (seconds) => rateOf(seconds, grant, landed);
}

export function http(bench: Bench): Promise<Comparison> {
  return withScratch(bench, (prefix) =>
    withHost(bench, { prefix }, async ({ origin }) => {
      const grants = await grantsAt(origin);
      return compare(bench.rounds, 'commands/s', {
        ours: () => grants(bench.seconds),
        baseline: () => bareInserts(bench, prefix),
      });
    }),
  );
}
