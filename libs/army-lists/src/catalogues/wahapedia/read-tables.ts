import { blankDatasheet, catalogueKey, looseKey } from '@warledger/rules';
import type { Catalogue, Datasheet, ModelProfile, UnitSize, WeaponProfile } from '@warledger/rules';
import { distinct } from '../../names';
import { abilitiesOf, characteristicsOf, collect, keywordsOf } from '../profiles';
import { warhammerEdition, type Warn } from '../reading';
import { sizesFromTable, type ListedPrice } from '../sizes';
import { damagedCatalogue, UnreadableCatalogue } from '../unreadable-catalogue';
import type { Row, Table, TableName } from './tables';

const OPTIONAL_TABLES: [TableName, lacking: string][] = [
  ['Datasheets_models_cost', 'prices'],
  ['Datasheets_keywords', 'keywords'],
  ['Datasheets_models', 'model profiles'],
  ['Datasheets_wargear', 'weapons'],
  ['Datasheets_leader', 'Leaders'],
  ['Enhancements', 'Enhancements'],
  ['Detachments', 'detachments'],
  ['Source', 'marks of Legends'],
];

const isTrue = (cell: string): boolean => /^(?:true|1|yes|wahr|vrai|verdadero|vero)$/i.test(cell);

export function readTables(all: Table[], warn: Warn): Catalogue {
  const tables = completeSet(all, warn);
  const rowsOf = (name: TableName): Row[] => tables.get(name)?.rows ?? [];
  const joined = (name: TableName, column = 'datasheet_id'): ((id: string) => Row[]) => {
    const rows = new Map<string, Row[]>();
    for (const row of rowsOf(name)) collect(rows, row.id(column), row);
    return (id) => rows.get(id) ?? [];
  };
  const [factions, sources, sheets] = [joined('Factions', 'id'), joined('Source', 'id'), joined('Datasheets', 'id')];
  const [keywords, costs] = [joined('Datasheets_keywords'), joined('Datasheets_models_cost')];
  const [models, weapons] = [joined('Datasheets_models'), joined('Datasheets_wargear')];
  const led = joined('Datasheets_leader', 'leader_id');
  const factionOf = (row: Row): string => factions(row.id('faction_id'))[0]?.get('name') ?? row.get('faction_id');

  function datasheetOf(row: Row): Datasheet {
    const id = row.id('id');
    if (sheets(id).length > 1) throw damagedCatalogue(row.file, `line ${row.line}: its id is given twice`);
    const keywordsWhere = (ofFaction: boolean): string[] =>
      keywordsOf(
        keywords(id).flatMap((each) =>
          isTrue(each.get('is_faction_keyword')) === ofFaction ? each.get('keyword') : [],
        ),
      );
    const leads = distinct(led(id).flatMap((each) => sheets(each.id('attached_id'))[0]?.get('name') ?? []));
    return {
      ...blankDatasheet(row.get('name'), factionOf(row)),
      factionKeywords: keywordsWhere(true),
      keywords: keywordsWhere(false),
      models: models(id).map((each) => modelOf(each, row.get('name'))),
      weapons: weapons(id)
        .filter((each) => each.get('name') !== '')
        .map(weaponOf),
      sizes: sizesOf(costs(id)),
      leads,
      ...(leads.length > 0 && { attachesAs: 'leader' }),
      ...(/\blegends\b/i.test(sources(row.id('source_id'))[0]?.get('name') ?? '') && { legends: true }),
    };
  }

  // Boarding Actions is another game, with detachments of its own.
  const isBoarding = (row: Row): boolean => /boarding/i.test(row.get('type'));
  const boarding = new Set(
    rowsOf('Detachments')
      .filter(isBoarding)
      .map((row) => row.id('id')),
  );
  const editions = rowsOf('Source').map((row) => Number(row.get('edition')) || 0);
  return {
    edition: warhammerEdition(editions.reduce((latest, each) => Math.max(latest, each), 10)),
    datasheets: toldApart(
      rowsOf('Datasheets')
        .filter((row) => !isTrue(row.get('virtual')))
        .map(datasheetOf),
      warn,
    ),
    enhancements: rowsOf('Enhancements')
      .filter((row) => !boarding.has(row.id('detachment_id')))
      .map((row) => ({
        name: row.get('name'),
        points: costOf(row),
        faction: factionOf(row),
        ...(row.get('detachment') !== '' && { detachment: row.get('detachment') }),
      })),
    detachments: rowsOf('Detachments')
      .filter((row) => !isBoarding(row))
      .map((row) => ({ name: row.get('name'), faction: factionOf(row) })),
  };
}

function completeSet(all: Table[], warn: Warn): Map<TableName, Table> {
  const tables = new Map<TableName, Table>();
  for (const table of all.filter(({ name }) => name !== 'rules text')) {
    const twin = tables.get(table.name);
    if (twin) throw damagedCatalogue(table.file, `${twin.file} is the same table, and only one can count`);
    tables.set(table.name, table);
  }
  const missing = (['Datasheets', 'Factions'] as const).filter((name) => !tables.has(name));
  if (missing.length > 0) {
    const files = missing.map((name) => `${name}.csv`).join(' and ');
    throw new UnreadableCatalogue('catalogue-incomplete', `Wahapedia's tables are read as a set; add ${files}.`);
  }
  for (const [name, lacking] of OPTIONAL_TABLES.filter(([each]) => !tables.has(each))) {
    warn({ code: 'missing-table', message: `${name}.csv is missing, so Wahapedia's set gives no ${lacking}.` });
  }
  return tables;
}

function costOf(row: Row): number {
  const cost = row.get('cost');
  if (/^\+?\d{1,6}(?:[.,]00?)?$/.test(cost)) return parseInt(cost, 10);
  throw damagedCatalogue(row.file, `line ${row.line}: the cost "${cost}" is not a whole number in plain digits`);
}

/** A row names no number when it is one more model, such as an Attack Bike, that any size may add. */
function sizesOf(rows: Row[]): UnitSize[] {
  const prices = rows.map((row): ListedPrice => {
    const description = row.get('description');
    const [counts = '', note] = description.split(/[()]/);
    const models = (counts.match(/\b\d+(?= )/g) ?? []).reduce((total, count) => total + Number(count), 0);
    return { models, points: costOf(row), label: /^\d+ models?\b/i.test(counts) ? note : description };
  });
  const listed = prices.filter(({ models }) => models > 0);
  const extras = prices.filter(({ models }) => models === 0).slice(0, 5);
  const extended = extras.flatMap((extra) =>
    listed.map(({ models, points }) => ({
      minModels: models + 1,
      maxModels: models + 1,
      points: points + extra.points,
      label: `with ${extra.label}`,
    })),
  );
  return [...extended, ...sizesFromTable(listed)];
}

/** The tables leave off the + of a roll and the " of a range. */
const marked = (value: string, mark: string): string => (/^\d+$/.test(value) ? value + mark : value);

function modelOf(row: Row, datasheet: string): ModelProfile {
  const figures = ['M', 'T', 'Sv', 'W', 'Ld', 'OC'].map((column): [string, string] => [column, row.get(column)]);
  const invulnerable = marked(row.get('inv_sv').replace(/^-$/, ''), '+');
  return {
    name: row.get('name') || datasheet,
    characteristics: characteristicsOf([...figures, ['InSv', invulnerable]]),
  };
}

function weaponOf(row: Row): WeaponProfile {
  const melee = /melee/i.test(row.get('type'));
  return {
    name: row.get('name'),
    kind: melee ? 'melee' : 'ranged',
    characteristics: characteristicsOf([
      ['Range', marked(row.get('range'), '"')],
      ['A', row.get('A')],
      [melee ? 'WS' : 'BS', marked(row.get('BS_WS'), '+')],
      ...['S', 'AP', 'D'].map((column): [string, string] => [column, row.get(column)]),
    ]),
    abilities: abilitiesOf(row.get('description')),
  };
}

/** Where a faction has a name twice, a Chapter's version goes under its Chapter, and a current one beats a Legends one. */
function toldApart(datasheets: Datasheet[], warn: Warn): Datasheet[] {
  const namesakes = new Map<string, Datasheet[]>();
  for (const each of datasheets) collect(namesakes, `${looseKey(each.faction)}/${catalogueKey(each.name)}`, each);
  return [...namesakes.values()].flatMap((twins) => {
    const [first, ...others] = twins.toSorted(
      (a, b) =>
        Number(a.legends ?? false) - Number(b.legends ?? false) || a.factionKeywords.length - b.factionKeywords.length,
    );
    if (!first) return [];
    const shared = new Set(first.factionKeywords);
    const chapters = others.flatMap((other) => {
      const chapter = other.factionKeywords.find((keyword) => !shared.has(keyword));
      if (!chapter)
        warn({
          code: 'entry-skipped',
          message: `${other.faction} has ${other.name} twice; ${other.legends && !first.legends ? 'the Legends one' : 'the second'} was left out.`,
        });
      return chapter ? { ...other, faction: chapter.toLowerCase().replace(/(?<=^| )\w/g, (c) => c.toUpperCase()) } : [];
    });
    return [first, ...chapters];
  });
}
