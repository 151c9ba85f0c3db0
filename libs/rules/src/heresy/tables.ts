import { AUTOMATIC, NEVER, type HeresyPack } from './pack';

const at = <Cell>(row: readonly Cell[] | undefined, value: number): Cell | undefined =>
  row?.[Math.min(10, Math.max(1, value)) - 1];

export function rangedHit(pack: HeresyPack, skill: number, snapShots: boolean): { needs: number; critical: number } {
  return {
    needs: at(pack.shooting[snapShots ? 'snapShots' : 'hits'], skill) ?? NEVER,
    critical: snapShots ? NEVER : (at(pack.shooting.criticals, skill) ?? NEVER),
  };
}

/** WS 0 defends as WS 1. */
export function meleeHit(pack: HeresyPack, attacker: number, defender: number): number {
  return at(at(pack.melee, attacker), defender) ?? NEVER;
}

export function woundRoll(pack: HeresyPack, strength: number, toughness: number): number {
  if (strength === 0) return NEVER;
  if (toughness === 0) return AUTOMATIC;
  return pack.wounding.find(({ lead }) => strength - toughness >= lead)?.needs ?? NEVER;
}

export function penetration(face: number, strength: number, armour: number): 'none' | 'glancing' | 'penetrating' {
  if (strength === 0 || face + strength < armour) return 'none';
  return face + strength === armour ? 'glancing' : 'penetrating';
}

/** Armour is all or nothing. `NEVER` stands for no AP and for no save. */
export function armourSave(save: number, ap: number): number {
  return ap <= save ? NEVER : save;
}

/** Multiplies, then adds, and never goes below 0. A modifier that sets the value overrides the bonus. */
export function modified(value: number, modifier: string = '', bonus: number = 0): number {
  if (/^\d/.test(modifier)) return Number(modifier);
  if (modifier.startsWith('x')) return value * Number(modifier.slice(1)) + bonus;
  return Math.max(0, value + bonus + (/^[-+]/.test(modifier) ? Number(modifier) : 0));
}

/** 2D6 at or under the value. Double 1 always passes and double 6 always fails. */
export function passesCheck(value: number, total: number): boolean {
  return value > 0 && total < 12 && total <= Math.max(2, value);
}
