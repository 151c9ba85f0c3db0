import type { ListFormat, ModelGroup } from '../army-list';
import { nameKey, tidy } from '../names';
import { nest, nestByBullets, type Entry } from './entries';

/** How a list shows which lines are models: by nesting, by where its bullets fall, or not at all. */
export type Layout = 'nested' | 'bulleted' | 'flat';

export interface Loadout {
  composition: ModelGroup[];
  gear: string[];
  /** The models were told from the wargear by their names alone. */
  guessed: boolean;
}

const LEADER =
  /(?:^| )(?:Sergeant|Champion|Superior|Leader|Nob|Exarch|Alpha|Prime|Master|Sorcerer|Justicar|Princeps|Theyn|Shas'(?:ui|vre))$/i;
const EQUIPMENT = / (?:Drone|Icon|Banner|Standard)$/i;

export function layoutOf(units: Entry[][], format: ListFormat): Layout {
  const stepsIn = (entry: Entry, above?: Entry): boolean => !!above && entry.line.depth > above.line.depth;
  const isNested = (entries: Entry[]): boolean =>
    entries.some((entry, i) => stepsIn(entry, entries[i - 1]) || (entry.name !== '' && entry.gear.length > 0));
  const all = units.flat();
  if (units.some(isNested) || all.some(({ line }) => /^\d+ with /.test(line.text))) return 'nested';
  const mixed = all.some(({ line }) => line.bulleted) && all.some(({ line, count }) => !line.bulleted && count);
  return mixed && format.startsWith('gw-app') ? 'bulleted' : 'flat';
}

export function loadout(datasheet: string, entries: Entry[], layout: Layout): Loadout {
  const roots = layout === 'flat' ? entries : layout === 'bulleted' ? nestByBullets(entries) : nest(entries);
  const all = roots.flatMap(withDescendants);
  const models = new Set(layout === 'flat' ? guessModels(entries, datasheet) : nestedModels(roots, datasheet));
  const composition = [...models].map(({ name, count = 1 }) => ({ name: tidy(name), count }));
  const gear = all.flatMap((entry) => {
    const isItem = !models.has(entry) && entry.children.length === 0 && entry.gear.length === 0;
    return isItem ? [entry.name] : entry.gear;
  });

  // Early versions of the app list only the weapons of a squad whose models are all alike.
  const weapons = entries[0]?.count ?? 1;
  if (layout === 'flat' && models.size === 0 && weapons > 2 && isPlural(datasheet)) {
    composition.push({ name: datasheet, count: weapons });
  }
  return { composition, gear, guessed: layout === 'flat' && composition.length > 0 };
}

const withDescendants = (entry: Entry): Entry[] => [entry, ...entry.children.flatMap(withDescendants)];
const isPlural = (datasheet: string): boolean => /[sz]$/.test(datasheet);
const withoutEquipment = (name: string): string => name.split(/ (?:with|w\/|on|in) /i)[0] ?? name;
const isCapitalised = (name: string): boolean => !/(?:^| )(?!of |the )[\p{Ll}\d]/u.test(withoutEquipment(name));

/** A model is named after its datasheet ("Legionary" in "Legionaries") or has a leader's title. */
function modelNameTest(datasheet: string): (entry: Entry) => boolean {
  const stem = (word: string): string => nameKey(word).replace(/(?:ies|y[sz]?|m[ae]n|e?[sz]|e)$/, '');
  const stems = new Set(withoutEquipment(datasheet).split(' ').map(stem));
  return ({ name }) => {
    const model = withoutEquipment(name);
    return isCapitalised(model) && (LEADER.test(model) || stems.has(stem(model.split(' ').at(-1) ?? '')));
  };
}

function nestedModels(roots: Entry[], datasheet: string): Entry[] {
  const isNamedLikeModel = modelNameTest(datasheet);
  const search = (entry: Entry): Entry[] => {
    const below = entry.children.flatMap(search);
    if (below.length > 0 || entry.name === '') return below;
    const equipped =
      entry.children.length > 0 || entry.gear.length > 0 || (roots.length > 1 && / w\/ /i.test(entry.name));
    // With no count, "2 plasma cannons" or "Sword and shield" is a bundle of wargear.
    return equipped && (entry.count !== undefined || isCapitalised(entry.name)) ? [entry] : [];
  };
  const found = roots.flatMap((root) => {
    const models = search(root);
    return models.length === 0 && root.name !== '' && isNamedLikeModel(root) && (root.count ?? 1) > 1 ? [root] : models;
  });
  return isPlural(datasheet) || found.some((entry) => entry.count !== undefined || isNamedLikeModel(entry))
    ? found
    : [];
}

function guessModels(entries: Entry[], datasheet: string): Entry[] {
  const isNamedLikeModel = modelNameTest(datasheet);
  const couldBeModel = ({ name }: Entry): boolean => name !== '' && isCapitalised(name) && !EQUIPMENT.test(name);
  const models: Entry[] = [];
  const seen = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    const [count, last] = [entry.count ?? 1, models.at(-1)];
    // New Recruit repeats a model's name at the end of its wargear.
    const echo = seen.has(entry.name) && (entry.count === undefined || (count > 1 && count === last?.count));
    const startsSquad = count > 2 && count > (last?.count ?? 1) && (entries[index + 1]?.count ?? 1) > 2;
    const follows = index > 0 && entries[index - 1] === last;
    if (
      couldBeModel(entry) &&
      !echo &&
      (isNamedLikeModel(entry) || seen.has(entry.name) || (startsSquad && !follows))
    ) {
      models.push(entry);
      seen.add(entry.name);
    }
  }
  // A squad opens with its leader, whatever the title.
  const [first, second] = entries;
  const opensSquad = first && second && models.length > 0 && models[0] !== first && models[0] !== second;
  return opensSquad && couldBeModel(first) ? [first, ...models] : models;
}
