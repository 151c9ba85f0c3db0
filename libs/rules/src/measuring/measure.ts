import { isRefused, type Refused } from '../refusal';
import { coherencyOf } from './coherency';
import { DISTANCES } from './distances';
import { engagementOf } from './engagement';
import { controlOf } from './objectives';
import { piecesOf } from './pieces';
import { setUpOf } from './set-up';
import type { Measurements, Table } from './table';

export function measure(table: Table): Measurements | Refused {
  const distances = DISTANCES[table.edition];
  const pieces = piecesOf(table);
  if (isRefused(pieces)) return pieces;
  const all = pieces.flat();
  const answer: Measurements = { units: [], objectives: [] };
  for (const [at, unit] of table.units.entries()) {
    const [own = [], enemies] = [pieces[at], all.filter(({ side }) => side !== unit.side)];
    const found = { coherency: coherencyOf(distances, own), engagement: engagementOf(distances, own, enemies) };
    const setUp = unit.setUp && setUpOf(distances, table, unit, { own, enemies, ...found });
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
