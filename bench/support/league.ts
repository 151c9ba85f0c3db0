import type { Caller } from './caller';
import { inParallel, nth, upTo } from './figures';

export interface Force {
  readonly forceId: string;
  readonly unitIds: readonly string[];
}

export interface League {
  readonly path: string;
  readonly forces: readonly Force[];
}

const UNITS = ['Warlord', 'First Cohort', 'Second Cohort', 'Outriders', 'Siege Engine'];
const AT_ONCE = 32;

/** A league in which each player has a force of five units. */
export async function foundLeague(organiser: Caller, players: number): Promise<League> {
  const path = `/leagues/${(await organiser.post('/leagues', { name: 'Bench League' }, 'wait=60')).id}`;
  const forces: Force[] = [];
  await inParallel(players, AT_ONCE, async (index) => {
    const caller = organiser.again();
    const { id: memberId } = await caller.post(`${path}/members`, { name: `Player ${index}` });
    const force = { name: `Host ${index}`, faction: 'Necrons', memberId };
    const { id: forceId } = await caller.post(`${path}/forces`, force);
    const unitIds: string[] = [];
    for (const name of UNITS) {
      const unit = { name, datasheet: name, points: 150, keywords: [unitIds.length === 0 ? 'CHARACTER' : 'INFANTRY'] };
      const prefer = unitIds.length === UNITS.length - 1 ? 'wait=60' : undefined;
      unitIds.push((await caller.post(`${path}/forces/${forceId}/units`, unit, prefer)).id);
    }
    forces[index] = { forceId, unitIds };
  });
  return { path, forces };
}

/** A side's report: every unit fielded, some kills, a passed Out of Action test and a unit Marked for Greatness. */
export function reportOf({ unitIds }: Force, turn: number): object {
  const units = unitIds.map((unitId, index) => ({
    unitId,
    kills: (turn + index) % 3,
    ...((turn + index) % 5 === 0 && { outOfAction: { value: 4, source: 'table' } }),
  }));
  return { units, marked: [nth(unitIds, turn)] };
}

/** The league's battles in order. In each round every force meets one other. */
export function opponentsIn({ forces }: League, battle: number): Force[] {
  const half = forces.length / 2;
  const round = Math.floor(battle / half);
  return [nth(forces, battle % half), nth(forces, half + ((battle + round) % half))];
}

/** Both sides, filed by the organiser, which confirms the result. */
export function battleOf(league: League, battle: number, playedAt?: string): object {
  const scores = upTo(2).map((side) => 30 + ((battle * (7 + side * 4)) % 61));
  const forces = opponentsIn(league, battle).map((force, side) => ({
    forceId: force.forceId,
    vp: scores[side],
    report: reportOf(force, battle),
  }));
  return { size: 'incursion', playedAt, forces };
}
