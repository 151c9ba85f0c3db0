import { isRefused, refuse, type Refused } from '../refusal';
import { defendingSkill, fireGroupOf, type FireGroup } from './fire-group';
import type { HeresyPack } from './pack';
import { HERESY_LIMITS, type Attack, type Situation, type Weapon } from './profiles';
import { isType, majority, squadOf, sum, type Squad } from './unit';

export interface Plan {
  readonly target: Squad;
  readonly fireGroups: readonly FireGroup[];
  readonly ranged: boolean;
}

function barred({ name, attacks, weapon, rules }: FireGroup, situation: Situation, models: number): string | undefined {
  const ranged = weapon.kind === 'ranged';
  const area = rules.blast === true || rules.template === true;
  if (weapon.skill === 0) return `${name} cannot attack: a model with ${ranged ? 'BS' : 'WS'} 0 makes no attacks.`;
  if (attacks === 0) return `${name} cannot attack with ${ranged ? 'Firepower' : 'Attacks'} 0.`;
  if (area && (!ranged || (rules.blast && rules.template)))
    return `${name} must be ranged, and either Blast or Template.`;
  if (area && weapon.covers === undefined) return `Say how many models ${name} covers.`;
  if (!area && weapon.covers !== undefined) return `${name} covers no models: it has neither Blast nor Template.`;
  if (!rules.blast && weapon.coversAfterScatter !== undefined) return `${name} does not scatter: it has no Blast.`;
  if (Math.max(weapon.covers ?? 0, weapon.coversAfterScatter ?? 0) > models) {
    return `${name} cannot cover more models than the target has, which is ${models}.`;
  }
  if (ranged && situation.lockedInCombat) return 'A unit that is Locked in Combat can neither shoot nor be shot at.';
  if (situation.volley && !(ranged && (rules.assault ?? rules.grenade))) {
    return `${name} cannot fire in a volley without the Assault trait.`;
  }
  return undefined;
}

function tooManyWeapons(weapons: readonly Weapon[], { models, volley }: Situation): string | undefined {
  const count = (some: readonly Weapon[]): number => sum(some.map((weapon) => weapon.count ?? 1));
  if (weapons.some(({ abilities }) => abilities?.grenade) && (!volley || count(weapons) > 1)) {
    return 'A unit throws a single grenade, in a volley, in place of all its other shooting.';
  }
  const pistols = count(weapons.filter(({ kind, abilities }) => kind === 'ranged' && abilities?.pistol));
  const hands = count(weapons) - Math.floor(pistols / 2);
  return models !== undefined && hands > models
    ? `Those weapons take ${hands} models, not ${models}: each uses one weapon, or two Pistols.`
    : undefined;
}

/** What a unit must state before it can be wounded. */
export function checkDefences(squad: Squad): Refused | undefined {
  if (squad.armour !== undefined) return undefined;
  if (isType(squad, 'Vehicle'))
    return refuse('invalid-unit', `Give the armour of ${squad.name} on the facing that is hit.`);
  return majority(squad, 'toughness') === undefined
    ? refuse('invalid-unit', `Give the toughness of every model of ${squad.name}.`)
    : undefined;
}

export function planAttack(pack: HeresyPack, { weapons, target: unit, modifiers = {} }: Attack): Plan | Refused {
  const target = squadOf(unit, 'the target');
  if (isRefused(target)) return target;
  const lacking = checkDefences(target);
  if (lacking) return lacking;
  if (weapons.length === 0) return refuse('invalid-case', 'Give at least one weapon.');
  const ranged = weapons[0]?.kind === 'ranged';
  if (weapons.some(({ kind }) => (kind === 'ranged') !== ranged)) {
    return refuse('weapon-barred', 'An attack uses either ranged or melee weapons, not both.');
  }
  if (!ranged && defendingSkill(pack, target) === undefined) {
    return refuse('invalid-unit', `Melee attacks need the weaponSkill of every model of ${target.name}.`);
  }
  const fireGroups = weapons.map((weapon, index) =>
    fireGroupOf(pack, weapon, weapon.name ?? `Weapon ${index + 1}`, target, modifiers),
  );
  const models = sum(target.groups.map((group) => group.models));
  const fault =
    fireGroups.map((each) => barred(each, modifiers, models)).find(Boolean) ?? tooManyWeapons(weapons, modifiers);
  if (fault) return refuse('weapon-barred', fault);
  const attacks = sum(fireGroups.map((each) => each.attacks));
  const hits = sum(fireGroups.map((each) => each.attacks * Math.max(each.covers, each.weapon.coversAfterScatter ?? 0)));
  if (attacks > HERESY_LIMITS.attacks || hits > HERESY_LIMITS.hits) {
    const most = `${HERESY_LIMITS.attacks} attacks and ${HERESY_LIMITS.hits} hits`;
    return refuse('over-limit', `A unit may make up to ${most}. This is ${attacks} and up to ${hits}.`);
  }
  return { target, fireGroups, ranged };
}
