import { refuse, type Refused } from '../refusal';
import type { CheckName, StatusName } from './pack';
import { HERESY_LIMITS, type ModelGroup, type Unit } from './profiles';

export type Group = ModelGroup & { readonly name: string; readonly models: number; readonly wounds: number };

/** The wounds that each group has lost. A group has one hurt model at most, so this says everything. */
export type Losses = readonly number[];

/** A unit with its defaults filled in. */
export interface Squad {
  readonly name: string;
  readonly groups: readonly Group[];
  readonly types: ReadonlySet<string>;
  readonly armour?: number;
  readonly statuses: readonly StatusName[];
  readonly losses: Losses;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const isType = (squad: Squad, type: string): boolean => squad.types.has(type.toLowerCase());

export function squadOf(unit: Unit, fallbackName: string): Squad | Refused {
  const { groups: listed = [], keywords = [], armour, statuses = [], name = fallbackName, ...rest } = unit;
  const { models, woundsLost, ...shared } = rest;
  if (listed.length > 0 && (models !== undefined || woundsLost !== undefined)) {
    return refuse('invalid-unit', `${name} has groups, so models and woundsLost belong in each group.`);
  }
  const groups = (listed.length > 0 ? listed : [{ name, models, woundsLost }]).map((group, index): Group => {
    const whole = { ...shared, ...group };
    return { ...whole, name: whole.name ?? `Group ${index + 1}`, models: whole.models ?? 1, wounds: whole.wounds ?? 1 };
  });
  const { models: mostModels, wounds: mostWounds } = HERESY_LIMITS;
  if (sum(groups.map((g) => g.models)) > mostModels || sum(groups.map((g) => g.models * g.wounds)) > mostWounds) {
    return refuse('over-limit', `A unit may have up to ${mostModels} models and ${mostWounds} wounds in all.`);
  }
  const dead = groups.find((group) => (group.woundsLost ?? 0) >= group.wounds);
  if (dead) return refuse('invalid-unit', `A model of ${dead.name} that has lost all its wounds is a casualty.`);
  const types = new Set(keywords.map((keyword) => keyword.trim().toLowerCase()));
  if (armour !== undefined) types.add('vehicle');
  if (types.has('vehicle') && statuses.includes('Routed')) return refuse('invalid-unit', 'A Vehicle is never Routed.');
  return { name, groups, types, armour, statuses, losses: groups.map((group) => group.woundsLost ?? 0) };
}

export function modelsLeft({ groups }: Squad, losses: Losses): number[] {
  return groups.map(({ models, wounds }, index) => models - Math.floor((losses[index] ?? 0) / wounds));
}

/** The value that most models have, the higher in a tie. Nothing, if a group does not state it. */
export function majority({ groups }: Squad, key: 'toughness' | 'weaponSkill' | CheckName): number | undefined {
  const counts = new Map<number, number>();
  for (const { [key]: value, models } of groups) {
    if (value === undefined) return undefined;
    counts.set(value, (counts.get(value) ?? 0) + models);
  }
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0];
}

/** The lowest among the living or, after a lost combat, the majority's; or a Sergeant's or Command model's if that is better. */
export function checkValue(
  squad: Squad,
  losses: Losses,
  check: CheckName,
  lostCombat: boolean = false,
): number | undefined {
  const left = modelsLeft(squad, losses);
  const living = squad.groups.filter((_, index) => left[index]);
  if (living.length === 0 || living.some((group) => group[check] === undefined)) return undefined;
  const leaders = living.filter(({ command, sergeant }) => command === true || sergeant === true);
  const usual = lostCombat ? (majority(squad, check) ?? 0) : Math.min(...living.map((group) => group[check] ?? 0));
  return Math.max(usual, ...leaders.map((group) => group[check] ?? 0));
}

/** The group that takes the next wound, or -1 if none is left. */
export function allocate(squad: Squad, losses: Losses, precise: boolean): number {
  const left = modelsLeft(squad, losses);
  const first = (wanted: (group: Group, index: number) => boolean | undefined): number =>
    squad.groups.findIndex((group, index) => left[index] !== 0 && wanted(group, index));
  const picked = precise ? first((group) => group.singledOut) : -1;
  if (picked >= 0) return picked;
  const hurt = first((group, index) => !group.command && (losses[index] ?? 0) % group.wounds > 0);
  return hurt >= 0 ? hurt : first(() => true);
}

export function damageTo({ eternalWarrior = 0 }: Group, damage: number): number {
  return Math.min(damage, Math.max(1, damage - eternalWarrior));
}

/** After an unsaved wound. Damage beyond the model's last wound is lost. */
export function harm({ groups }: Squad, losses: Losses, index: number, damage: number): Losses {
  const [group, lost = 0] = [groups[index], losses[index]];
  if (!group) return losses;
  return losses.with(index, lost + Math.min(damageTo(group, damage), group.wounds - (lost % group.wounds)));
}
