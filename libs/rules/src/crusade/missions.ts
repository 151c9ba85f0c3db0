import { rollOnTable } from '../dice/tables';
import { refuse, type Refused } from '../refusal';
import { findEntry, listNames } from './names';
import type { MissionRule } from './pack/entries';
import type { CrusadePack } from './pack/pack';

export function findMission(pack: CrusadePack, id: string): MissionRule | Refused {
  const mission = findEntry(pack.missions, id);
  return mission ?? refuse('unknown-mission', `There is no mission ${id}; there are ${listNames(pack.missions)}`);
}

/** Where a size has several tables, the first die picks one, and each has as many faces as the others. */
export function rollMission(
  pack: CrusadePack,
  size: string,
  source: Iterator<number>,
): { mission: MissionRule; dice: number[] } | Refused {
  const missions = pack.missions.filter(({ table, sizes }) => table && (!sizes?.length || sizes.includes(size)));
  const tables = [...new Set(missions.flatMap(({ table }) => table ?? []))];
  if (tables.length === 0 || tables.length > 6) {
    return refuse('no-mission-table', `A D6 cannot pick among ${tables.length} tables of missions; agree on one.`);
  }
  // With no `return`, the first roll cannot close the source before the second.
  const dice = { [Symbol.iterator]: () => ({ next: () => source.next() }) };
  const rows = tables.map((name) => ({ name, faces: Math.floor(6 / tables.length) }));
  const first = tables.length > 1 ? rollOnTable(rows, dice) : { results: [tables], dice: [] };
  const table = missions.filter((mission) => mission.table === first?.results[0]?.[0]);
  const second = rollOnTable(table, dice);
  const mission = table.find(({ name }) => name === second?.results[0]?.[0]);
  if (!first || !second || !mission) return refuse('roll-again', 'The dice do not yet give a mission: roll another.');
  return { mission, dice: [...first.dice, ...second.dice] };
}
