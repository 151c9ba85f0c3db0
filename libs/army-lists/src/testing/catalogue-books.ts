import type { CatalogueFile } from '../catalogues/reading';
import { catalogueFile } from './catalogues';

/** A node of a BSData file, in the shape of its JSON form. */
export interface BookNode {
  [key: string]: string | number | boolean | BookNode[];
}

const singular = (plural: string): string =>
  plural
    .replace(/^shared(.)/, (_, first: string) => first.toLowerCase())
    .replace(/ies$/, 'y')
    .replace(/s$/, '');
const escaped = (value: string | number | boolean): string =>
  String(value).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

function xml(tag: string, node: BookNode): string {
  let [attributes, content] = ['', ''];
  for (const [key, value] of Object.entries(node)) {
    if (Array.isArray(value))
      content += `\n<${key}>${value.map((each) => xml(singular(key), each)).join('\n')}</${key}>`;
    else if (key === '$text') content += escaped(value);
    else if (key === 'comment') content += `<comment>${escaped(value)}</comment>`;
    else attributes += ` ${key}="${escaped(value)}"`;
  }
  return `<${tag}${attributes}>${content}</${tag}>`;
}

const SYSTEM_IDS = { 10: 'sys-352e-adc2-7639-d6a9', 11: 'sys-352e-adc2-7639-d610' };

/** XML for the 10th edition and JSON for the 11th. */
export function bookFile(
  edition: 10 | 11,
  name: string,
  root: 'gameSystem' | 'catalogue',
  node: BookNode,
): CatalogueFile {
  const book = { ...node, [root === 'gameSystem' ? 'id' : 'gameSystemId']: SYSTEM_IDS[edition] };
  return edition === 11
    ? catalogueFile(`${name}.json`, JSON.stringify({ [root]: book }, null, 1))
    : catalogueFile(`${name}.${root === 'gameSystem' ? 'gst' : 'cat'}`, `<?xml version="1.0"?>\n${xml(root, book)}`);
}

export const bookParts = {
  entry: (type: string, name: string, points: number, more: BookNode = {}): BookNode => ({
    id: name,
    name,
    type,
    costs: [{ name: 'pts', typeId: 'pts-id', value: points }],
    ...more,
  }),
  between: (min: number, max: number): BookNode => ({
    constraints: Object.entries({ min, max }).map(([type, value]) => ({
      type,
      value,
      field: 'selections',
      scope: 'parent',
    })),
  }),
  links: (...ids: string[]): BookNode[] => ids.map((id) => ({ id: `to ${id}`, name: id, targetId: id })),
};
const { entry, between, links } = bookParts;

const profile = (typeName: string, name: string, figures: Record<string, string>): BookNode => ({
  id: `${name} profile`,
  name,
  typeName,
  characteristics: Object.entries(figures).map(([column, $text]) => ({ name: column, $text })),
});
const categories = (...names: string[]): BookNode[] => ['Faction: Ember Court', ...names].map((name) => ({ name }));
const when = (type: string, value: number, scope: string, childId: string): BookNode[] => [
  { type, value, field: 'selections', scope, childId },
];
const hiddenWhen = (conditions: BookNode[]): BookNode => ({
  modifiers: [{ type: 'set', field: 'hidden', value: true, conditions }],
});

const marshal = entry('model', 'Ember Marshal', 75, {
  categoryLinks: categories('Infantry', 'Character'),
  profiles: [
    profile('Unit', 'Ember Marshal', { M: '6"', T: '4', W: '5' }),
    profile('Abilities', 'Leader', { Description: 'It may join these:\n■ ASH WARDENS\nA secret sentence follows.' }),
    profile('Abilities', 'Banked Fire', { Description: 'A secret sentence.' }),
  ],
  entryLinks: links('Cinder blade', 'Enhancements', 'Crusade'),
});

const wardens = entry('unit', 'Ash Wardens', 85, {
  categoryLinks: categories('Infantry', 'Battleline'),
  infoLinks: [{ type: 'profile', targetId: 'Ash Warden profile' }],
  modifiers: [{ type: 'set', field: 'pts-id', value: 170, conditions: when('atLeast', 6, 'Ash Wardens', 'model') }],
  selectionEntries: [entry('model', 'First Warden', 0, between(1, 1))],
  selectionEntryGroups: [
    {
      id: 'wardens',
      name: '4-9 Wardens',
      ...between(4, 9),
      selectionEntries: [
        entry('model', 'Warden with blade', 0, { entryLinks: links('Cinder blade') }),
        entry('model', 'Warden with torch', 0, between(0, 2)),
      ],
    },
  ],
});

const fromThirdCopy = { type: 'atLeast', value: 2, scope: 'parent', conditions: when('before', 1, 'self', 'any') };
const crawler = entry('model', 'Slag Crawler', 140, {
  categoryLinks: categories('Vehicle'),
  modifiers: [
    {
      type: 'increment',
      field: 'pts-id',
      value: 15,
      conditionGroups: [{ type: 'and', localConditionGroups: [fromThirdCopy] }],
    },
  ],
  selectionEntryGroups: [
    {
      id: 'gun',
      name: 'Gun',
      ...between(1, 1),
      selectionEntries: [entry('upgrade', 'Slag thrower', 0), entry('upgrade', 'Magma cannon', 5)],
    },
  ],
});

const hounds = entry('unit', 'Soot Hounds [Legends]', 0, {
  categoryLinks: categories('Beast'),
  selectionEntries: [entry('model', 'Soot Hound', 25, between(1, 3))],
});

const detachments = [
  entry('upgrade', 'Cinder Vigil', 0),
  entry('upgrade', 'Frost Watch', 0, hiddenWhen(when('notInstanceOf', 1, 'primary-catalogue', 'frost'))),
];

/** An invented army in three files: the game system, a library and the army's catalogue. */
export function bsdataFiles(edition: 10 | 11): [CatalogueFile, CatalogueFile, CatalogueFile] {
  const relic = entry('upgrade', 'Old Torch', 0, { profiles: [profile('Melee Weapons', 'Old Torch', { A: '9' })] });
  const blade = profile('Melee Weapons', 'Cinder blade', { A: '4', S: '5', Keywords: 'Lethal Hits, Precision' });
  return [
    bookFile(edition, 'system', 'gameSystem', {
      name: 'Game system',
      sharedSelectionEntries: [entry('upgrade', 'Cinder blade', 0, { profiles: [blade] })],
      sharedSelectionEntryGroups: [{ id: 'Crusade', name: 'Crusade', selectionEntries: [relic] }],
    }),
    bookFile(edition, 'library', 'catalogue', {
      id: 'library',
      name: 'Library - Ember Court',
      sharedSelectionEntries: [hounds],
    }),
    bookFile(edition, 'ember-court', 'catalogue', {
      id: 'ember',
      name: 'Xenos - Ember Court',
      catalogueLinks: [{ name: 'Library - Ember Court', targetId: 'library' }],
      entryLinks: links('Ember Marshal', 'Ash Wardens', 'Slag Crawler', 'Soot Hounds [Legends]', 'Detachment'),
      sharedProfiles: [profile('Unit', 'Ash Warden', { M: '6"', T: '4', W: '2' })],
      sharedSelectionEntries: [
        marshal,
        wardens,
        crawler,
        entry('upgrade', 'Detachment', 0, { selectionEntries: detachments }),
      ],
      sharedSelectionEntryGroups: [
        {
          id: 'Enhancements',
          name: 'Enhancements',
          selectionEntries: [
            entry('upgrade', 'Undying Lantern', 10, hiddenWhen(when('lessThan', 1, 'force', 'Cinder Vigil'))),
            entry('upgrade', 'Rime Cloak', 20, { comment: 'Frost Watch' }),
          ],
        },
      ],
    }),
  ];
}
