import { isRefused, type Refused } from '../../refusal';
import {
  attackOdds,
  resolveSequence,
  type Attack,
  type CombatPack,
  type Modifiers,
  type Target,
  type Weapon,
} from '..';

export const boltgun: Weapon = { name: 'Boltgun', kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };
export const intercessors: Target = {
  name: 'Intercessor',
  models: 5,
  toughness: 4,
  save: 3,
  wounds: 2,
  keywords: ['INFANTRY'],
};

export function attackOf(
  weapon: Partial<Weapon> = {},
  modifiers: Modifiers = {},
  target: Target = intercessors,
): Attack {
  return { weapons: [{ ...boltgun, ...weapon }], target, modifiers };
}

export function sure<Value>(value: Value | Refused): Value {
  if (isRefused(value)) throw new Error(value.refused.detail);
  return value;
}

export const throwsOf = (...dice: number[][]) => dice.map((faces) => ({ dice: faces }));
export const roll = (pack: CombatPack, attack: Attack, ...dice: number[][]) =>
  sure(resolveSequence(pack, { attack }, throwsOf(...dice)));
export const odds = (pack: CombatPack, attack: Attack) => sure(attackOdds(pack, attack));

/** Quick seeded dice, for many trials. */
export function seededDice(seed: number): Iterator<number> {
  let state = seed || 1;
  return {
    next() {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return { value: Math.floor(((state >>> 0) / 2 ** 32) * 6) + 1 };
    },
  };
}
