import type { CatalogueFile } from '../catalogues/reading';

export const catalogueFile = (name: string, text: string): CatalogueFile => ({ name, bytes: Buffer.from(text) });

/** Invented points for an invented army. Pass other prices to make a points update. */
export const pointsYaml = ({
  marshal = 80,
  wardens = 90,
  crawler = 150,
  lantern = 15,
} = {}): string => `name: Ember Court
version: "1.0"
detachments:
  - name: Cinder Vigil
    dp: 2
    enhancements:
      - { name: Undying Lantern, points: ${lantern} }
units:
  - name: Ember Marshal
    pricing:
      - range: "[1,)"
        costs:
          - { models: 1, points: ${marshal} }
    role: leader
    attachTo:
      - Ash Wardens
  - name: Ash Wardens
    pricing:
      - range: "[1,)"
        costs:
          - { models: 5, points: ${wardens} }
          - { models: 10, points: ${2 * wardens} }
  - name: Slag Crawler
    pricing:
      - range: "[1,2]"
        costs:
          - { models: 1, points: ${crawler} }
      - range: "[3,)"
        costs:
          - { models: 1, points: ${crawler + 20} }
    wargear:
      - { item: Magma cannon, points: 10 }
`;

const TABLES = {
  Factions: ['id|name|link', 'EC|Ember Court|'],
  Source: ['id|name|type|edition', '001|Ember Court|Faction Pack|10', '002|Legends: Ember Court|Datasheet|10'],
  Datasheets: [
    'id|name|faction_id|source_id|legend|virtual',
    '001|Ember Marshal|EC|001|A "secret" sentence.|false',
    '002|Ash Wardens|EC|001||false',
    '003|Soot Hounds|EC|002||false',
    '004|Example Wargear|EC|001||true',
  ],
  Datasheets_keywords: [
    'datasheet_id|keyword|model|is_faction_keyword',
    '001|Ember Court||true',
    '001|Character||false',
  ],
  Datasheets_models: ['datasheet_id|line|name|M|T|Sv|inv_sv|W|Ld|OC', '001|1|Ember Marshal|6"|4|3+|4|5|6+|1'],
  Datasheets_models_cost: [
    'datasheet_id|line|description|cost',
    '001|1|1 model|70',
    '002|1|1 First Warden and 4 Wardens|80',
    '002|2|1 First Warden and 9 Wardens|160',
    '003|1|3 models|60',
    '003|2|Houndmaster|+25',
  ],
  Datasheets_wargear: [
    'datasheet_id|name|description|range|type|A|BS_WS|S|AP|D',
    '001|Spark pistol|<a href="#">pistol</a>, <a href="#">rapid fire 1</a>|12|Ranged|1|3|4|-1|1',
  ],
  Datasheets_leader: ['leader_id|attached_id', '001|002'],
  Detachments: ['id|faction_id|name|legend|type', '01|EC|Cinder Vigil||', '02|EC|Hull Burners||Boarding Actions'],
  Enhancements: [
    'faction_id|id|name|cost|detachment|detachment_id|legend|description',
    'EC|1|Undying Lantern|5|Cinder Vigil|01||A secret sentence.',
    'EC|2|Cutting Torch|0|Hull Burners|02||',
  ],
};

/** The same invented army as a set of Wahapedia's tables. `edit` changes each table's text. */
export const wahapediaFiles = (edit = (text: string): string => text): CatalogueFile[] =>
  Object.entries(TABLES).map(([name, rows]) =>
    catalogueFile(`${name}.csv`, edit(`\ufeff${rows.map((row) => `${row}|\r\n`).join('')}`)),
  );
