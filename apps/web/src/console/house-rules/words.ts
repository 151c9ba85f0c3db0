import { KindGuard, type TSchema } from '@sinclair/typebox';
import type { CrusadePack } from '@warledger/rules';
import { capitalised } from '../../ui/words';

export type Fields = Readonly<Record<string, unknown>>;

/** Fields and choices whose own names are not the players' words. */
const LABELS = new Map(
  Object.entries({
    force: 'Forces',
    maxRp: 'Most RP',
    startingSupplyLimit: 'Starting Supply Limit',
    supplyLimit: 'Supply Limit',
    dealersOfDeath: 'Dealers of Death',
    markedForGreatness: 'Marked for Greatness',
    cap: 'XP cap',
    minXp: 'XP needed',
    honours: 'Battle Honours',
    traitTables: 'Battle Traits',
    weaponModifications: 'Weapon Modifications',
    relics: 'Crusade Relics',
    scars: 'Battle Scars',
    outOfAction: 'Out of Action',
    outOfActionModifier: 'Out of Action modifier',
    maxScars: 'Most scars',
    crusadePoints: 'Crusade points',
    titanicCrusadePoints: 'Crusade points if Titanic',
    scarCrusadePoints: 'Crusade points for a scar',
    noEpicHeroes: 'No Epic Heroes',
    paintedXp: 'XP for paint',
    paintedVp: 'VP for paint',
    halfValueSkirmishes: 'Half-value skirmishes',
    maxVp: 'Highest score',
    twentyNil: '20-0 table',
    k: 'K factor',
    id: 'Counter',
    anyOf: 'With any of',
    noneOf: 'With none of',
    minRank: 'Lowest rank',
    minGap: 'Smallest gap',
    minDifference: 'Smallest difference',
    min: 'Lowest',
    max: 'Highest',
    maxTimes: 'Most times',
    maxUnits: 'Most units',
    per: 'Rises with each',
    plusD3: 'Plus a D3',
    enabled: 'Can be bought',
    scope: 'Kept by each',
    choose: 'Choose or roll',
    roll: 'Roll',
    'roll-two-keep-one': 'Roll two, keep one',
  }),
);

export function labelOf(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
  return LABELS.get(key) ?? capitalised(words.replace(/\b[xrv]p\b/g, (short) => short.toUpperCase()));
}

/** Descriptions and faults are written for files, so they spell fields as `killsPerAward`. */
export function inWords(sentence: string = ''): string {
  return sentence.replace(/\b(?:[a-z]+\.)?([a-z]+[A-Z][A-Za-z]*)\b/g, (_, key: string) => `“${labelOf(key)}”`);
}

/** A line of `comparePacks`, such as `force › startingRp: 5 → 7`. */
export function changeInWords(line: string): string {
  // A list comes as JSON, perhaps cut short.
  const plain = line.replace(/(?<=: |→ )\[[^→]*/g, (list) =>
    list
      .replace('[]', 'none')
      .replace(/"id":|[[\]{}"]/g, '')
      .replaceAll(':', ' ')
      .replaceAll(',', ', '),
  );
  const labelled = plain.replace(/(?<=^|› )[a-z][A-Za-z]*(?= ›|:)/g, labelOf);
  const value = (word: string): string =>
    word === 'true' ? 'yes' : word === 'false' ? 'no' : (LABELS.get(word) ?? word);
  return labelled.replace(/(?<=: )[a-z-]+(?= →)|(?<=→ )[a-z-]+$/g, value);
}

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What a field may hold, if it names one of a few things or an entry elsewhere in the pack. */
export function choicesFor(pack: CrusadePack, key: string, schema: TSchema): Choice[] | undefined {
  if (KindGuard.IsUnion(schema)) {
    return schema.anyOf.map((each) => String(each.const)).map((value) => ({ value, label: labelOf(value) }));
  }
  const lists = new Map<string, readonly { id?: string; name: string }[]>([
    ['tier', pack.relicTiers],
    ['minRank', pack.ranks],
    ['grantsHonourOfPath', pack.veteranPaths],
    ['requisition', pack.requisitions],
    ['sizes', pack.battleSizes],
    ['id', pack.counters],
  ]);
  return lists.get(key)?.map(({ id, name }) => ({ value: id ?? name, label: name }));
}

/** An entry's own id is made from its name, and a note on the pack's sources is not a rule. */
export function fieldsOf(schema: TSchema): [string, TSchema][] {
  if (!KindGuard.IsObject(schema)) return [];
  const { properties } = schema;
  return Object.entries(properties).filter(([key]) => key !== 'unconfirmed' && !(key === 'id' && 'name' in properties));
}

export function valueInWords(pack: CrusadePack, key: string, schema: TSchema, value: unknown): string {
  if (KindGuard.IsArray(schema)) {
    const items = ((value ?? []) as unknown[]).map((item) => valueInWords(pack, key, schema.items, item));
    return items.join(KindGuard.IsObject(schema.items) ? '; ' : ', ');
  }
  if (typeof value === 'object' && value !== null) {
    const parts = fieldsOf(schema).flatMap(([inner, field]) => {
      const words = valueInWords(pack, inner, field, (value as Fields)[inner]);
      if (words === '' || inner === 'summary') return [];
      return inner === 'name'
        ? words
        : `${labelOf(inner).replace(/^.(?=[a-z])/, (first) => first.toLowerCase())} ${words}`;
    });
    return parts.join(', ');
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return '';
  return choicesFor(pack, key, schema)?.find((choice) => choice.value === value)?.label ?? value;
}
