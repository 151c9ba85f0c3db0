import { refuse, type Refused } from '../refusal';
import type { Distances } from './distances';
import { gapToArea, TOLERANCE } from './geometry';
import { outlineOf, scaleOf, solidOf, tellReach, within, type Piece } from './pieces';
import type { Control, Table } from './table';

type Objective = NonNullable<Table['objectives']>[number];

export function controlOf(
  { objective: rules }: Distances,
  table: Table,
  objective: Objective,
  pieces: readonly Piece[],
): Control | Refused {
  const { name, marker, area, securedBy } = objective;
  if (!marker === !area) return refuse('invalid-table', `Give ${name} either a marker or an area.`);
  if (area && !rules.areas) return refuse('invalid-table', `In this edition ${name} must be a marker, not an area.`);
  const disc =
    marker && solidOf(marker, scaleOf(table.positionsIn), { shape: 'round', length: rules.markerMm }, scaleOf('mm'));
  const outline = outlineOf(table, area ?? []);
  const present = pieces.filter((piece) =>
    disc ? within(piece, disc, rules.range) : gapToArea(piece, outline) <= TOLERANCE,
  );

  const sides = new Map<string, Control['levels'][number]>();
  for (const { side, oc, unit } of present) {
    if (oc === undefined) return refuse('invalid-table', `${unit} is in range of ${name}, so give its oc.`);
    const level = sides.get(side) ?? { side, models: 0, oc: 0 };
    sides.set(side, { side, models: level.models + 1, oc: level.oc + oc });
  }
  const levels = [...sides.values()].sort((a, b) => b.oc - a.oc);
  const [best, second] = levels;
  const where = disc ? `within ${tellReach(rules.range)} of the marker` : 'in the area';
  const count = best
    ? `Objective Control ${where}: ${levels.map(({ side, oc }) => `${side} ${oc}`).join(', ')}.`
    : `No model is ${where}.`;
  if (securedBy !== undefined && (sides.get(securedBy)?.oc ?? 0) >= (best?.oc ?? 0)) {
    return { name, controlledBy: securedBy, levels, reason: `${count} It stays secured until another side has more.` };
  }
  if (best && best.oc > (second?.oc ?? 0)) return { name, controlledBy: best.side, levels, reason: count };
  return { name, levels, reason: best?.oc ? `${count} A tie gives it to nobody.` : count };
}
