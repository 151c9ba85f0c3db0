import type { Catalogue, Datasheet, Enhancement } from './datasheet';
import { catalogueKey, looseKey, type Matchable } from './match';

/** Lays later catalogues over earlier ones. Later prices win, and what a later one does not say is kept. */
export function mergeCatalogues(first: Catalogue, ...later: Catalogue[]): Catalogue {
  const all = [first, ...later];
  return {
    edition: (later.at(-1) ?? first).edition,
    datasheets: overlay(
      all.map(({ datasheets }) => datasheets),
      updatedDatasheet,
    ),
    enhancements: overlay(
      all.map(({ enhancements }) => enhancements),
      (earlier, next) => ({ ...earlier, ...next }),
      ({ detachment }: Enhancement) => detachment ?? '',
    ),
    detachments: overlay(
      all.map(({ detachments }) => detachments),
      (earlier, next) => ({ ...earlier, ...next, name: earlier.name }),
    ),
  };
}

/**
 * An entry updates the earlier one of its faction with the same name. Failing that it updates one with the same words,
 * unless its own catalogue lists that one too.
 */
function overlay<T extends Matchable>(
  layers: T[][],
  update: (earlier: T, later: T) => T,
  within: (entry: T) => string = () => '',
): T[] {
  const merged = new Map<string, T>();
  const keyByWords = new Map<string, string>();
  for (const layer of layers) {
    const keyed = layer.map((entry) => {
      const faction = looseKey(entry.faction);
      const key = `${faction}/${catalogueKey(entry.name)}/${looseKey(within(entry))}`;
      return { entry, key, words: `${faction}/${looseKey(entry.name)}` };
    });
    const claimed = new Set(keyed.map(({ key }) => key));
    for (const { entry, key, words } of keyed) {
      const alike = keyByWords.get(words);
      const target = merged.has(key) || alike === undefined || claimed.has(alike) ? key : alike;
      const earlier = merged.get(target);
      merged.set(target, earlier ? update(earlier, entry) : entry);
      claimed.add(target);
      keyByWords.set(words, target);
    }
  }
  return [...merged.values()];
}

function updatedDatasheet(earlier: Datasheet, later: Datasheet): Datasheet {
  const newest = <T>(old: T[], next: T[]): T[] => (next.length > 0 ? next : old);
  // A list of points knows a datasheet only by name, so the fuller record keeps its spelling and its keywords.
  const described = later.keywords.length > 0 || earlier.keywords.length === 0 ? later : earlier;
  // Whoever prices a unit prices its wargear too: an option that is no longer listed has become free.
  const priced = later.sizes.length > 0 ? later : earlier;
  return {
    ...earlier,
    ...later,
    name: described.name,
    faction: earlier.faction,
    keywords: described.keywords,
    factionKeywords: newest(earlier.factionKeywords, described.factionKeywords),
    models: newest(earlier.models, later.models),
    weapons: newest(earlier.weapons, later.weapons),
    leads: newest(earlier.leads, later.leads),
    sizes: priced.sizes,
    options: priced.options,
  };
}
