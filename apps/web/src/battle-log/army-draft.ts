import { Value } from '@sinclair/typebox/value';
import type { Schemas } from '@warledger/client';
import type { Card } from '@warledger/rules';
import { LOG_LIMITS, StatedUnit } from '@warledger/rules/battle-log';
import type { Weapon } from '@warledger/rules/combat';

export const PLAIN_WEAPON: Weapon = { count: 1, kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };

/** The log reads no characteristics from a catalogue, so these stand in until the player types them. */
export function plainUnit(
  key: string,
  name: string,
  card?: Pick<Partial<Card>, 'unitId' | 'models' | 'weapons'>,
): StatedUnit {
  const models = Math.min(card?.models ?? 5, 100);
  const weapons = [...new Set(card?.weapons)]
    .slice(0, 20)
    .map((weapon) => ({ ...PLAIN_WEAPON, name: weapon, count: models }));
  return {
    key,
    name,
    unitId: card?.unitId,
    leadership: 6,
    groups: [{ models, toughness: 4, wounds: 1, save: 3 }],
    weapons,
  };
}

/** The units of a matched-play list. Both sides may list the same name, so a key begins with its force. */
export function listedUnits({ forceId, list }: Schemas['Entry']): StatedUnit[] {
  return (list?.units ?? []).slice(0, LOG_LIMITS.units).map(({ name, models, points, keywords, wargear }) => ({
    ...plainUnit(`${forceId} ${name}`.slice(0, 200), name, { models, weapons: wargear }),
    points,
    keywords: keywords.slice(0, LOG_LIMITS.keywords),
  }));
}

/** Only what a player states, of a unit that may have more. */
export const asStated = (unit: unknown): StatedUnit => Value.Clean(StatedUnit, structuredClone(unit)) as StatedUnit;

const placeOf = (forceId: string): string => `warledger.profiles.1.${forceId}`;

/** The profiles that this device was last given for a force. */
export function recall(forceId: string): StatedUnit[] {
  try {
    const kept = JSON.parse(localStorage.getItem(placeOf(forceId)) ?? '[]') as unknown[];
    return kept.filter((unit) => Value.Check(StatedUnit, unit));
  } catch {
    return [];
  }
}

export function remember(forceId: string, units: readonly StatedUnit[]): void {
  try {
    localStorage.setItem(placeOf(forceId), JSON.stringify(units));
  } catch {
    // With storage full or turned off, the profiles are typed again next time.
  }
}
