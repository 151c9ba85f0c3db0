import type { ModelGroup, Situation, Unit, Weapon } from '@warledger/rules/heresy';

/** A unit as the editor keeps it: always in groups. */
export type UnitDraft = Unit & { groups: ModelGroup[] };

export interface AttackDraft {
  weapons: Weapon[];
  target: UnitDraft;
  modifiers?: Situation;
}

export const NEW_WEAPON: Weapon = { count: 1, kind: 'ranged', attacks: 2, skill: 4, strength: 4, ap: 5, damage: 1 };
export const NEW_GROUP: ModelGroup = {
  models: 10,
  toughness: 4,
  wounds: 1,
  weaponSkill: 4,
  save: 3,
  leadership: 7,
  cool: 7,
};
export const FIRST_UNIT: UnitDraft = { groups: [{ name: 'Legionaries', ...NEW_GROUP }] };
export const FIRST_ATTACK: AttackDraft = {
  weapons: [{ name: 'Bolter', ...NEW_WEAPON, count: 10 }],
  target: FIRST_UNIT,
};
