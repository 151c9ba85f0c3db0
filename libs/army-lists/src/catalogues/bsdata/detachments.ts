import { looseKey, type Catalogue, type Enhancement } from '@warledger/rules';
import { uniqueBy } from '../profiles';
import type { Entry } from './book';
import { comparisonsIn, isHidden, type Situation } from './conditions';
import { isCrusade, isEnhancement, ownPoints } from './shelf';

/** The detachments that an army may choose, and the Enhancements that its units may take in them. */
export function detachmentsOf(
  roots: Entry[],
  faction: string,
  army: Situation,
): Pick<Catalogue, 'detachments' | 'enhancements'> {
  const { shelf } = army;
  const offered: Entry[] = [];
  const foreign: Entry[] = [];
  for (const root of roots.filter(({ name }) => /^detachments?(?: choice)?$/i.test(name))) {
    shelf.walk(root, (entry, ancestors) => {
      if (entry.type === 'group') return true;
      ([...ancestors, entry].some((each) => isHidden(each, army)) ? foreign : offered).push(entry);
      return false;
    });
  }
  // An Enhancement points to its detachment by id in a condition, or only by name in a comment or a group's title.
  const known = new Map(
    [...foreign, ...offered].flatMap((each) => [[each.id, each] as const, [looseKey(each.name), each]]),
  );
  const cluesOf = (entry: Entry): string[] => [
    ...entry.modifiers
      .filter(({ field }) => field === 'hidden')
      .flatMap(({ when }) => [...comparisonsIn(when, shelf)].map(({ childId }) => childId)),
    looseKey(entry.comment),
    looseKey(entry.name.replace(/ enhancements$/i, '')),
  ];
  const own = new Set(offered);
  const enhancements: Enhancement[] = [];
  const seen = new Set<string | Entry>();
  const visit = (entry: Entry, ancestors: Entry[]): boolean => {
    const path = [...ancestors, entry];
    if (isCrusade(entry) || isHidden(entry, army)) return false;
    if (entry.type === 'group' || !path.some(isEnhancement)) return true;
    const clues = path.slice(1).reverse().flatMap(cluesOf);
    const detachment = clues.map((clue) => known.get(clue)).find(Boolean);
    if (!detachment || own.has(detachment)) {
      enhancements.push({
        name: entry.name,
        points: ownPoints(entry),
        faction,
        ...(detachment && { detachment: detachment.name }),
      });
    }
    return false;
  };
  for (const root of roots) shelf.walk(root, visit, seen);
  return {
    enhancements,
    detachments: uniqueBy(offered, ({ name }) => name).map(({ name, costs }) => {
      const cost = costs.find((each) => each.name === 'Detachment Points');
      return { name, faction, ...(cost && { detachmentPoints: cost.value }) };
    }),
  };
}
