import { elementsAt, type XmlElement } from '../files/xml';
import { figure, LIST_LIMITS } from '../limits';
import { tidy } from '../names';
import { damaged } from '../unreadable-list';

/** What Warledger keeps of the tree that BattleScribe and New Recruit share. Notes and rules text stop here. */
export interface Roster {
  name: string;
  fromNewRecruit: boolean;
  statedPoints: number | null;
  /** Outer forces come before those nested in them. */
  forces: Force[];
}

export interface Force {
  name: string;
  catalogue: string;
  selections: Selection[];
}

export interface Selection {
  name: string;
  customName: string;
  type: string;
  /** New Recruit's path to the choice, such as ['Crusade', 'Battle Scars']. */
  group: string[];
  number: number;
  /** Covers `number`, but as a rule not the children. */
  points: number;
  categories: string[];
  profileTypes: string[];
  children: Selection[];
}

/** Hides whether the tree was written as XML or as JSON. */
interface Source {
  value(field: string): unknown;
  list(plural: string, singular: string): Source[];
}

function xmlSource(element: XmlElement): Source {
  return {
    value: (field) => element.attributes[field],
    list: (plural, singular) => elementsAt(element, plural, singular).map(xmlSource),
  };
}

function jsonSource(node: unknown): Source {
  const value = (field: string): unknown => (isObject(node) ? node[field] : undefined);
  return { value, list: (plural) => [value(plural)].flat().filter(isObject).map(jsonSource) };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const rosterFromXml = (root: XmlElement): Roster => roster(xmlSource(root));

export function rosterFromJson(json: unknown): Roster | undefined {
  const root = isObject(json) ? (json.roster ?? json) : undefined;
  const isRoster = isObject(root) && (Array.isArray(root.forces) || 'gameSystemId' in root);
  return isRoster ? roster(jsonSource(root)) : undefined;
}

function roster(source: Source): Roster {
  return {
    name: text(source, 'name'),
    fromNewRecruit: /newrecruit/i.test(text(source, 'generatedBy')),
    statedPoints: points(source),
    forces: forces(source),
  };
}

function forces(parent: Source): Force[] {
  return parent
    .list('forces', 'force')
    .flatMap((source) => [
      { name: text(source, 'name'), catalogue: text(source, 'catalogueName'), selections: selections(source) },
      ...forces(source),
    ]);
}

function selections(parent: Source): Selection[] {
  return parent.list('selections', 'selection').map((source) => ({
    name: text(source, 'name'),
    customName: text(source, 'customName'),
    type: text(source, 'type'),
    group: text(source, 'group').split('::').filter(Boolean),
    number: Math.max(0, Math.round(amount(source, 'number') ?? 1)),
    points: points(source) ?? 0,
    categories: source.list('categories', 'category').map((category) => text(category, 'name')),
    profileTypes: source
      .list('profiles', 'profile')
      .map((profile) => text(profile, 'typeName') || text(profile, 'profileTypeName')),
    children: selections(source),
  }));
}

function points(source: Source): number | null {
  const cost = source.list('costs', 'cost').find((each) => /^(?:pts?|points?|point\(s\))$/i.test(text(each, 'name')));
  return cost ? amount(cost, 'value') : null;
}

/** New Recruit writes anything that looks numeric as a number, a unit called "101" included. */
function text(source: Source, field: string): string {
  const value = source.value(field);
  return typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
}

function amount(source: Source, field: string): number | null {
  const written = text(source, field);
  if (written === '') return null;
  const value = Number(written);
  if (Math.abs(value) <= LIST_LIMITS.number) return value;
  throw damaged(`"${written}" in "${text(source, 'name')}" is not a number up to ${figure(LIST_LIMITS.number)}`);
}

/** A selection and everything below it, parents first. */
export function subtree(selection: Selection, found: Selection[] = []): Selection[] {
  found.push(selection);
  for (const child of selection.children) subtree(child, found);
  return found;
}
