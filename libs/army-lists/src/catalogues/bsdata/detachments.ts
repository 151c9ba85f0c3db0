import { looseKey, type Catalogue, type Enhancement } from '@warledger/rules';
import { uniqueBy } from '../profiles';
import type { Entry } from './book';
import { comparisonsIn, isHidden, type Situation } from './conditions';
import { isCrusade, isDetachmentChoice, isEnhancement, ownPoints } from './shelf';

/** The detachments that an army may choose, and the Enhancements that its units may take in them. */
export function detachmentsOf(
  roots: Entry[],
  faction: string,
  army: Situation,
): Pick<Catalogue, 'detachments' | 'enhancements'> {
  const { shelf } = army;
  const choicesIn = (choices: Entry[], wanted: (entry: Entry) => boolean): Entry[] => {
    const found: Entry[] = [];
    for (const choice of choices) {
      shelf.walk(choice, (entry) => {
        if (entry.type !== 'group' && wanted(entry)) found.push(entry);
        return entry.type === 'group' && wanted(entry);
      });
    }
    return found;
  };
  const offered = choicesIn(roots.filter(isDetachmentChoice), (entry) => !isHidden(entry, army));
  const ofAnyArmy = choicesIn(shelf.detachmentChoices, () => true);
  // An Enhancement points to its detachment by id in a condition, or only by name in a comment or a group's title.
  const known = new Map(
    [...ofAnyArmy, ...offered].flatMap((each) => [[each.id, each] as const, [looseKey(each.name), each]]),
  );
  const cluesOf = (entry: Entry): string[] => [
    ...entry.modifiers
      .filter(({ field }) => field === 'hidden')
      .flatMap(({ when }) => [...comparisonsIn(when, shelf)].map(({ childId }) => childId)),
    looseKey(entry.comment),
    looseKey(entry.name.replace(/ enhancements$/i, '')),
  ];
  const own = new Set(offered.map(({ name }) => name));
  const enhancements: Enhancement[] = [];
  const seen = new Set<string | Entry>();
  const visit = (entry: Entry, ancestors: Entry[]): boolean => {
    const path = [...ancestors, entry];
    if (isCrusade(entry) || isHidden(entry, army)) return false;
    if (entry.type === 'group' || !path.some(isEnhancement)) return true;
    const clues = path.slice(1).reverse().flatMap(cluesOf);
    const detachment = clues.map((clue) => known.get(clue)).find(Boolean);
    if (!detachment || own.has(detachment.name)) {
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
