export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | number;
}

/** Lines of a plain table, with numbers to the right. */
export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const padded = columns.map(({ title, cell }) => {
    const cells = [title, ...rows.map(cell)];
    const width = Math.max(...cells.map((each) => String(each).length));
    const numeric = typeof cells[1] === 'number';
    return cells.map((each) => (numeric ? String(each).padStart(width) : String(each).padEnd(width)));
  });
  return (padded[0] ?? []).map((_, row) =>
    padded
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  );
}

/** Blocks of lines, with an empty line between those that have any. */
export function blocks(...all: readonly (readonly string[])[]): string {
  return all
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}
