import type { CatalogueReading } from '@warledger/army-lists';
import { blocks, table, type Column } from '../table';

export function catalogueSummary({ catalogue, warnings }: CatalogueReading): string {
  const { edition, datasheets, enhancements, detachments } = catalogue;
  const factions = new Set([...datasheets, ...enhancements, ...detachments].map(({ faction }) => faction));
  const counting = (title: string, entries: { faction: string }[]): Column<string> => {
    const counts = new Map<string, number>();
    for (const { faction } of entries) counts.set(faction, (counts.get(faction) ?? 0) + 1);
    return { title, cell: (faction) => counts.get(faction) ?? 0 };
  };
  const leaders = datasheets.filter(({ leads }) => leads.length > 0);
  const columns: Column<string>[] = [
    { title: 'Faction', cell: (faction) => faction },
    counting('Datasheets', datasheets),
    counting('Leaders', leaders),
    counting('Enhancements', enhancements),
    counting('Detachments', detachments),
  ];
  return blocks(
    [edition],
    factions.size > 0 ? table(columns, [...factions].sort()) : [],
    warnings.map(({ message }) => `Warning: ${message}`),
  );
}
