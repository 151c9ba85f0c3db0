import { refuse, type Refused } from '../refusal';
import type { Unit } from './card';
import { hasKeyword } from './keywords';
import { findNamed } from './names';
import type { CrusadePack } from './pack/pack';
import { total } from './standing';

export function supplyUsed(units: readonly Pick<Unit, 'points'>[]): number {
  return total(units, (unit) => unit.points);
}

/** A force that is already over its limit can still make changes that add no points. */
export function checkSupply(
  force: { name: string; supplyLimit: number },
  used: number,
  added: number,
): Refused | undefined {
  if (added <= 0 || used + added <= force.supplyLimit) return undefined;
  return refuse(
    'supply-limit-exceeded',
    `${added} more points would take ${force.name} to ${used + added}; its Supply Limit is ${force.supplyLimit}`,
  );
}

export function checkRosterOpen(pack: CrusadePack): Refused | undefined {
  if (!pack.policies.rosterLocked) return undefined;
  return refuse('roster-locked', 'Rosters are locked in this league, so units cannot be added, removed or changed');
}

export function checkEpicHero(pack: CrusadePack, unit: Unit): Refused | undefined {
  if (!pack.policies.noEpicHeroes || !hasKeyword(unit, 'EPIC HERO')) return undefined;
  return refuse('no-epic-heroes', `${unit.name} is an EPIC HERO, and this league allows none`);
}

/** Whether a unit can join an Order of Battle. */
export function checkNewUnit(
  pack: CrusadePack,
  force: { name: string; supplyLimit: number; units: readonly Unit[] },
  unit: Unit,
): Refused | undefined {
  if (findNamed(force.units, unit.name)) {
    return refuse('unit-name-taken', `Each unit needs a name of its own, and ${force.name} already has ${unit.name}`);
  }
  return checkRosterOpen(pack) ?? checkEpicHero(pack, unit) ?? checkSupply(force, supplyUsed(force.units), unit.points);
}
