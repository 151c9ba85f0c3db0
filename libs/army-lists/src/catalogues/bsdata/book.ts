import type { XmlElement } from '../../files/xml';
import { tidy } from '../../names';

/** The XML and the JSON form hold the same tree. This is the JSON's shape, with nothing assumed about its values. */
type Raw = Record<string, unknown>;

export type Condition =
  | { kind: 'and' | 'or'; parts: Condition[] }
  | { kind: 'count' | 'earlier-copies'; test: string; value: number; field: string; scope: string; childId: string };

export interface Modifier {
  type: string;
  field: string;
  value: string;
  when: Condition;
  repeat?: { childId: string; every: number; times: number };
}

export interface Profile {
  name: string;
  type: string;
  characteristics: [name: string, value: string][];
}

/** A selection entry, a group of them, a link to either, or a shared profile or group of profiles. */
export interface Entry {
  id: string;
  name: string;
  /** `unit`, `model`, `upgrade` or `group`. A link takes its target's. */
  type: string;
  targetId: string;
  hidden: boolean;
  comment: string;
  costs: { name: string; typeId: string; value: number }[];
  /** How many of it its parent may hold. */
  bounds: { id: string; type: string; value: number }[];
  modifiers: Modifier[];
  categories: string[];
  profiles: Profile[];
  profileLinks: string[];
  children: Entry[];
}

/** One game system or catalogue file. */
export interface Book {
  file: string;
  id: string;
  name: string;
  revision: number;
  isGameSystem: boolean;
  gameSystemId: string;
  links: { name: string; targetId: string }[];
  /** The ids of the kinds of force that play Boarding Actions. */
  boardingForces: string[];
  /** What an army of this book may take. */
  roots: Entry[];
  shared: Entry[];
}

const isRaw = (value: unknown): value is Raw => typeof value === 'object' && value !== null && !Array.isArray(value);

function text(raw: Raw, key: string): string {
  const value = raw[key];
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

function list(raw: Raw, key: string): Raw[] {
  const value = raw[key];
  return Array.isArray(value) ? value.filter(isRaw) : [];
}

function rawOf({ attributes, children, text: $text }: XmlElement): Raw {
  const fields = children.map((child): [string, unknown] => [
    child.name,
    child.children.length > 0 ? child.children.map(rawOf) : child.text,
  ]);
  return { ...attributes, ...Object.fromEntries(fields), $text };
}

export const bookFromXml = (file: string, root: XmlElement): Book =>
  bookOf(file, rawOf(root), root.name === 'gameSystem');

export function bookFromJson(file: string, json: unknown): Book | undefined {
  if (!isRaw(json)) return undefined;
  const root = json.gameSystem ?? json.catalogue;
  return isRaw(root) && text(root, 'id') !== '' ? bookOf(file, root, root === json.gameSystem) : undefined;
}

function bookOf(file: string, raw: Raw, isGameSystem: boolean): Book {
  return {
    file,
    id: text(raw, 'id'),
    name: tidy(text(raw, 'name')) || file,
    revision: Number(text(raw, 'revision')) || 0,
    isGameSystem,
    gameSystemId: text(raw, isGameSystem ? 'id' : 'gameSystemId'),
    links: list(raw, 'catalogueLinks').map((link) => ({
      name: tidy(text(link, 'name')),
      targetId: text(link, 'targetId'),
    })),
    boardingForces: list(raw, 'forceEntries')
      .filter((force) => /boarding/i.test(text(force, 'name')))
      .map((force) => text(force, 'id')),
    roots: childrenOf(raw),
    shared: [
      ...list(raw, 'sharedSelectionEntries').map((each) => entryOf(each)),
      ...list(raw, 'sharedSelectionEntryGroups').map((each) => entryOf(each, 'group')),
      ...list(raw, 'sharedInfoGroups').map((each) => entryOf(each, 'info')),
      ...list(raw, 'sharedProfiles').map((each) => entryOf({ id: each.id, profiles: [each] }, 'info')),
    ],
  };
}

const childrenOf = (raw: Raw): Entry[] => [
  ...list(raw, 'selectionEntries').map((each) => entryOf(each)),
  ...list(raw, 'selectionEntryGroups').map((each) => entryOf(each, 'group')),
  ...list(raw, 'entryLinks').map((each) => entryOf(each)),
];

function entryOf(raw: Raw, type = text(raw, 'type')): Entry {
  const holders = [raw, ...list(raw, 'infoGroups')];
  return {
    id: text(raw, 'id'),
    name: tidy(text(raw, 'name')),
    type,
    targetId: text(raw, 'targetId'),
    hidden: text(raw, 'hidden') === 'true',
    comment: tidy(text(raw, 'comment')),
    costs: list(raw, 'costs')
      .map((cost) => ({
        name: tidy(text(cost, 'name')),
        typeId: text(cost, 'typeId'),
        value: Number(text(cost, 'value')),
      }))
      .filter(({ name, value }) => value !== 0 || isPoints(name)),
    bounds: list(raw, 'constraints')
      .filter((each) => text(each, 'field') === 'selections' && !/^(?:roster|force)$/.test(text(each, 'scope')))
      .map((each) => ({ id: text(each, 'id'), type: text(each, 'type'), value: Number(text(each, 'value')) })),
    modifiers: modifiersOf(raw),
    categories: list(raw, 'categoryLinks').map((link) => tidy(text(link, 'name'))),
    profiles: holders.flatMap((holder) => list(holder, 'profiles')).flatMap(profileOf),
    profileLinks: holders
      .flatMap((holder) => list(holder, 'infoLinks'))
      .filter((link) => text(link, 'type') !== 'rule')
      .map((link) => text(link, 'targetId')),
    children: childrenOf(raw),
  };
}

export const isPoints = (costName: string): boolean => /^(?:pts|points?|point\(s\))$/i.test(costName);

/** Of the abilities, only the one that lists a Leader's units is needed. */
function profileOf(raw: Raw): Profile[] {
  const [name, type] = [tidy(text(raw, 'name').replace(/^\s*➤/, '')), tidy(text(raw, 'typeName'))];
  if (!/^(?:unit|model|profile|vehicle)$|weapon/i.test(type) && !/^(?:leader|support)$/i.test(name)) return [];
  const characteristics = list(raw, 'characteristics')
    .slice(0, 30)
    .map((each): [string, string] => [text(each, 'name'), text(each, '$text').slice(0, 4000)]);
  return [{ name, type, characteristics }];
}

function modifiersOf(raw: Raw, outer: Condition[] = []): Modifier[] {
  const own = list(raw, 'modifiers')
    .filter((each) => /^(?:set|increment|decrement)$/.test(text(each, 'type')) && text(each, 'affects') === '')
    .map((each): Modifier => {
      const [repeat] = list(each, 'repeats');
      return {
        type: text(each, 'type'),
        field: text(each, 'field'),
        value: text(each, 'value').slice(0, 20),
        when: { kind: 'and', parts: [...outer, ...conditionsOf(each)] },
        ...(repeat && {
          repeat: {
            childId: text(repeat, 'childId'),
            every: Number(text(repeat, 'value')) || 1,
            times: Number(text(repeat, 'repeats')) || 1,
          },
        }),
      };
    });
  const grouped = list(raw, 'modifierGroups').flatMap((group) =>
    modifiersOf(group, [{ kind: 'and', parts: [...outer, ...conditionsOf(group)] }]),
  );
  return [...own, ...grouped];
}

function conditionsOf(raw: Raw): Condition[] {
  const comparison = (each: Raw, kind: 'count' | 'earlier-copies'): Condition => ({
    kind,
    test: text(each, 'type'),
    value: Number(text(each, 'value')),
    field: text(each, 'field'),
    scope: text(each, 'scope'),
    childId: text(each, 'childId'),
  });
  const countsCopies = (group: Raw): boolean =>
    list(group, 'conditions').some((each) => text(each, 'type') === 'before');
  return [
    ...list(raw, 'conditions').map((each) => comparison(each, 'count')),
    ...list(raw, 'localConditionGroups').map((each) =>
      comparison(each, countsCopies(each) ? 'earlier-copies' : 'count'),
    ),
    ...list(raw, 'conditionGroups').map((group): Condition => ({
      kind: text(group, 'type') === 'or' ? 'or' : 'and',
      parts: conditionsOf(group),
    })),
  ];
}
