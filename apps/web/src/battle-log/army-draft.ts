import { Value } from '@sinclair/typebox/value';
import type { Card } from '@warledger/rules';
import { StatedUnit } from '@warledger/rules/battle-log';
import type { Weapon } from '@warledger/rules/combat';

export const PLAIN_WEAPON: Weapon = { count: 1, kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };

/** Warledger holds no datasheet's characteristics, so these stand in until the player types them. */
export function plainUnit(key: string, name: string, card?: Card): StatedUnit {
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
