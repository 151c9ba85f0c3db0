import { isRefused, refuse, type Refused } from '../refusal';
import { coherencyOf } from './coherency';
import { DISTANCES } from './distances';
import { engagementOf } from './engagement';
import { controlOf } from './objectives';
import { piecesOf } from './pieces';
import { setUpOf } from './set-up';
import type { Measurements, Table } from './table';

/** A side spelt two ways would be taken for its own enemy. */
function checkSides({ units, zones = [], objectives = [] }: Table): Refused | undefined {
  const spellings = new Map<string, string>();
  for (const side of [
    ...[...units, ...zones].map((each) => each.side),
    ...objectives.flatMap((each) => each.securedBy ?? []),
  ]) {
    const key = side.trim().toLowerCase();
    const first = spellings.get(key) ?? side;
    if (first !== side) return refuse('invalid-table', `Spell each side one way: there are "${first}" and "${side}".`);
    spellings.set(key, side);
  }
  return undefined;
}

export function measure(table: Table): Measurements | Refused {
  const distances = DISTANCES[table.edition];
  const pieces = checkSides(table) ?? piecesOf(table);
  if (isRefused(pieces)) return pieces;
  const all = pieces.flat();
  const answer: Measurements = { units: [], objectives: [] };
  for (const [at, unit] of table.units.entries()) {
    const [own = [], enemies] = [pieces[at], all.filter(({ side }) => side !== unit.side)];
    const found = { coherency: coherencyOf(distances, own), engagement: engagementOf(distances, own, enemies) };
    const friends = all.filter((piece) => piece.side === unit.side && piece.unit !== unit.name);
    const setUp = unit.setUp && setUpOf(distances, table, unit, { own, friends, enemies, ...found });
    if (isRefused(setUp)) return setUp;
    answer.units.push({ name: unit.name, ...found, ...(setUp && { setUp }) });
  }
  for (const objective of table.objectives ?? []) {
    const control = controlOf(distances, table, objective, all);
    if (isRefused(control)) return control;
    answer.objectives.push(control);
  }
  return answer;
}
