import { AUTOMATIC, NEVER, type HeresyPack } from './pack';
import type { Situation, SpecialRules, Weapon } from './profiles';
import { armourSave, meleeHit, modified, penetration, rangedHit, woundRoll } from './tables';
import { isType, majority, type Group, type Squad } from './unit';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export interface Hit {
  readonly kind: 'hit' | 'rending hit' | 'critical hit';
  readonly precise: boolean;
}

export const PLAIN_HIT: Hit = { kind: 'hit', precise: false };

export interface Wound {
  /** Wounds with the same words are alike, and are saved together. */
  readonly words: string;
  readonly ap: number;
  readonly damage: number;
  readonly precise: boolean;
}

/** What each face of each die does for one weapon against one unit. The dice and the odds both read this alone. */
export interface FireGroup {
  readonly name: string;
  readonly weapon: Weapon;
  readonly rules: SpecialRules;
  readonly attacks: number;
  /** Hits for each attack that succeeds. */
  readonly covers: number;
  readonly hitNeeds: number;
  readonly woundNeeds: number;
  readonly vehicle: boolean;
  /** Whether a glancing hit rolls for a status. In a volley it does not. */
  readonly glances: boolean;
  /** What each unsaved wound adds a hit of. */
  readonly deflagration?: FireGroup;
  shocks(face: number): boolean;
  hit(face: number): Hit | undefined;
  /** Whether the hit takes a die to wound. One that does not gives the same result for any face. */
  rollsToWound(hit: Hit): boolean;
  wound(hit: Hit, face: number): Wound | 'glancing' | undefined;
  defence(group: Group, wound: Wound): { save: number; saveName: string; mitigation: number };
}

function characteristics(
  pack: HeresyPack,
  weapon: Weapon,
  situation: Situation,
): Record<'attacks' | 'skill' | 'strength' | 'ap' | 'damage', number> {
  const { heavy, ordnance, impact } = weapon.abilities ?? {};
  const ranged = weapon.kind === 'ranged';
  // A status takes away the benefit of being Stationary, and makes a charge Disordered.
  const steady = !situation.statuses?.length;
  const braced = ranged && situation.stationary === true && steady;
  const gains = ranged ? braced && heavy : situation.charged && steady && impact;
  const bonus = (...names: string[]): number => Number(names.some((name) => name === gains));
  const times = (name: string): number => (braced && ordnance === name ? 2 : 1);
  // Nothing raises a Firepower, Attacks, Strength or Damage of 0.
  return {
    attacks: weapon.attacks && modified(weapon.attacks * times('FP'), weapon.attacksModifier, bonus('FP', 'A')),
    skill: weapon.skill + bonus('WS'),
    strength: weapon.strength && modified(weapon.strength * times('RS'), weapon.strengthModifier, bonus('RS', 'S')),
    ap: times('AP') > 1 ? pack.bestAp : Math.max(pack.bestAp, (weapon.ap ?? NEVER) - bonus('AP')),
    damage: weapon.damage && weapon.damage * times('D') + bonus('D'),
  };
}

export function defendingSkill(pack: HeresyPack, target: Squad): number | undefined {
  return isType(target, 'Vehicle') ? pack.vehicleWeaponSkill : majority(target, 'weaponSkill');
}

export function fireGroupOf(
  pack: HeresyPack,
  weapon: Weapon,
  name: string,
  target: Squad,
  situation: Situation,
): FireGroup {
  const rules = weapon.abilities ?? {};
  const { attacks, skill, strength, ap, damage } = characteristics(pack, weapon, situation);
  const ranged = weapon.kind === 'ranged';
  const { snapShots = false, volley = false, statuses = [] } = situation;
  const snap = ranged && (snapShots || volley || statuses.some((status) => pack.statuses[status].snapShots));
  const { needs, critical } = ranged
    ? rangedHit(pack, skill, snap)
    : { needs: meleeHit(pack, skill, defendingSkill(pack, target) ?? 0), critical: NEVER };
  const { armour } = target;
  const toughness = majority(target, 'toughness') ?? 0;
  const vehicle = armour !== undefined;
  const melta = rules.melta === true && situation.meltaRange === true;
  const resists = pack.resistsPoison.types.some((type) => isType(target, type)) ? pack.resistsPoison.needs : 0;
  const poison = strength > 0 ? Math.max(resists, rules.poisoned ?? NEVER) : NEVER;
  const woundNeeds = vehicle
    ? (FACES.find((face) => penetration(face, strength, armour) !== 'none') ?? NEVER)
    : Math.min(poison, woundRoll(pack, strength, toughness));
  const aims = !snap && !rules.blast && target.groups.some((group) => group.singledOut);
  const cover = ranged && !isType(target, 'Cavalry') ? situation.coverSave : undefined;

  const shockable = rules.shock && !rules.template && !volley && pack.shock.types.some((type) => isType(target, type));
  const flames: Weapon = { kind: weapon.kind, attacks: 1, skill, strength: rules.deflagrate ?? 0, damage: 1 };
  const burns = damage > 0 && !vehicle && woundRoll(pack, flames.strength, toughness) !== NEVER;

  const rollsToWound = ({ kind }: Hit): boolean =>
    kind === 'hit' && woundNeeds !== NEVER && (vehicle || woundNeeds !== AUTOMATIC);
  const woundOf = (apNow: number, damageNow: number, precise: boolean): Wound => ({
    words: `AP ${apNow === NEVER ? '-' : apNow}, Damage ${damageNow}${precise ? ', Precision' : ''}`,
    ap: apNow,
    damage: damageNow,
    precise,
  });
  return {
    name,
    weapon,
    rules,
    attacks: attacks * (weapon.count ?? 1),
    covers: weapon.covers ?? 1,
    hitNeeds: rules.template ? AUTOMATIC : needs,
    woundNeeds,
    vehicle,
    glances: !volley,
    deflagration: burns ? fireGroupOf(pack, flames, `${name} deflagrating`, target, situation) : undefined,
    shocks: (face) => shockable === true && needs !== NEVER && face >= pack.shock.needs,
    hit(rolled) {
      if (rules.template) return PLAIN_HIT;
      const face = needs === AUTOMATIC ? 6 : rolled;
      if (face < needs) return undefined;
      const precise = aims && face >= (rules.precision ?? NEVER);
      if (vehicle) return { kind: 'hit', precise };
      if (face >= Math.min(critical, rules.criticalHit ?? NEVER)) return { kind: 'critical hit', precise };
      return { kind: face >= (rules.rending ?? NEVER) ? 'rending hit' : 'hit', precise };
    },
    rollsToWound,
    wound(hit, rolled) {
      const [{ kind, precise }, face] = [hit, rollsToWound(hit) ? rolled : 6];
      if (vehicle) {
        const result = penetration(face, strength, armour);
        if (result === 'none') return undefined;
        if (result === 'glancing' && !melta && !rules.armourbane) return result;
        return woundOf(ap, melta ? damage * 2 : damage, precise);
      }
      if (kind === 'hit' && face < woundNeeds) return undefined;
      const more = Number(face >= (rules.shred ?? NEVER)) + Number(kind === 'critical hit');
      return woundOf(face >= (rules.breaching ?? NEVER) ? pack.bestAp : ap, damage && damage + more, precise);
    },
    defence(group, wound) {
      const saves: [string, number][] = [
        ['Armour', vehicle ? NEVER : armourSave(group.save ?? NEVER, wound.ap)],
        ['Invulnerable', group.invulnerable ?? NEVER],
        ['Cover', cover ?? NEVER],
      ];
      const [saveName, save] = saves.reduce((best, each) => (each[1] < best[1] ? each : best));
      return { save, saveName, mitigation: Math.min(group.feelNoPain ?? NEVER, (ranged && group.shrouded) || NEVER) };
    },
  };
}

/** The order in which the attacker has groups of wounds saved: ordinary before Precision, weakest first. */
export function inOrder(a: Wound, b: Wound): number {
  return Number(a.precise) - Number(b.precise) || a.damage - b.damage || b.ap - a.ap;
}
