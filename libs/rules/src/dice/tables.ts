export interface TableRow {
  readonly name: string;
  /** How many faces select it; one unless stated. */
  readonly faces?: number;
}

export interface TableRoll {
  /** What the player may keep. Each result is `together` different rows. */
  readonly results: string[][];
  /** Every die used, re-rolls included. */
  readonly dice: number[];
}

export interface TableTerms {
  /** Rows that are rolled again. */
  readonly taken?: (name: string) => boolean;
  /** Dice thrown at once, all of which are thrown again if two select the same row. */
  readonly together?: number;
  /** Different results wanted. Fewer come back when the table has no more. */
  readonly results?: number;
}

/** Roll n selects row n. Rows past the sixth face cannot be rolled. */
export function rowFor<Row extends TableRow>(rows: readonly Row[], roll: number): Row | undefined {
  let face = 0;
  return rows.find((row) => (face += row.faces ?? 1) >= roll);
}

function combinations(of: number, choose: number): number {
  return choose === 0 ? 1 : (combinations(of - 1, choose - 1) * Math.max(of, 0)) / choose;
}

/** Rolls on a table, re-rolling duplicates. Gives nothing if the dice run out first. */
export function rollOnTable(
  rows: readonly TableRow[],
  source: Iterable<number>,
  { taken = () => false, together = 1, results: asked = 1 }: TableTerms = {},
): TableRoll | undefined {
  const byFace = [1, 2, 3, 4, 5, 6].map((face) => rowFor(rows, face)?.name);
  const open = new Set(byFace.filter((name) => name !== undefined && !taken(name)));
  const wanted = Math.min(asked, combinations(open.size, together));
  const results = new Map<string, string[]>();
  const dice: number[] = [];
  if (wanted === 0) return { results: [], dice };
  for (const die of source) {
    if (dice.push(die) % together !== 0) continue;
    const names = dice.slice(-together).flatMap((face) => byFace[face - 1] ?? []);
    if (new Set(names).size < together || !names.every((name) => open.has(name))) continue;
    results.set(JSON.stringify(names.toSorted()), names);
    if (results.size === wanted) return { results: [...results.values()], dice };
  }
  return undefined;
}
