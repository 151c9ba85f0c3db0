import { zipSync } from 'fflate';

/** Builders for the tree that BattleScribe and New Recruit share, in its JSON spelling. */
export type RosterNode = Record<string, any>;

const pts = (value: number) => [{ name: 'pts', typeId: 'points', value }];

export function selection(name: string, type: string, options: RosterNode = {}): RosterNode {
  const { points, keywords = [], profile, selections = [], ...rest } = options;
  return {
    name,
    type,
    number: 1,
    ...rest,
    costs: points === undefined ? [] : pts(points),
    categories: keywords.map((keyword: string) => ({ name: keyword })),
    profiles: profile ? [{ name, typeName: profile, characteristics: [{ name: 'Text', $text: 'Rules text' }] }] : [],
    selections,
  };
}

export const upgrade = (name: string, options: RosterNode = {}) => selection(name, 'upgrade', options);
export const model = (name: string, options: RosterNode = {}) =>
  selection(name, 'model', { profile: 'Unit', ...options });
export const gun = (name: string, options: RosterNode = {}) => upgrade(name, { profile: 'Ranged Weapons', ...options });
export const blade = (name: string, options: RosterNode = {}) =>
  upgrade(name, { profile: 'Melee Weapons', ...options });
export const setting = (name: string, choice: string) =>
  upgrade(name, { keywords: ['Configuration'], selections: [upgrade(choice)] });

export function roster(name: string, total: number | null, forces: RosterNode[], extra: RosterNode = {}): RosterNode {
  return {
    name,
    gameSystemName: 'Warhammer 40,000 10th Edition',
    ...extra,
    costs: total === null ? [] : pts(total),
    forces,
  };
}

export const asJson = (tree: RosterNode): Buffer => Buffer.from(JSON.stringify({ roster: tree }));

export function asRos(tree: RosterNode): Buffer {
  const root = element('roster', { ...tree, xmlns: 'http://www.battlescribe.net/schema/rosterSchema' });
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${root}`);
}

export const asRosz = (tree: RosterNode): Buffer => Buffer.from(zipSync({ 'roster.ros': asRos(tree) }));

function element(tag: string, { $text = '', ...node }: RosterNode): string {
  const escape = (value: unknown) => String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  const entries = Object.entries(node);
  const attributes = entries
    .filter(([, value]) => !Array.isArray(value))
    .map(([key, value]) => ` ${key}="${escape(value)}"`);
  const lists = entries
    .filter(([, value]) => Array.isArray(value) && value.length > 0)
    .map(([key, items]) => {
      const singular = key.replace(/ies$/, 'y').replace(/s$/, '');
      return `<${key}>${items.map((item: RosterNode) => element(singular, item)).join('\n')}</${key}>`;
    });
  return `<${tag}${attributes.join('')}>${escape($text)}${lists.join('')}</${tag}>`;
}
