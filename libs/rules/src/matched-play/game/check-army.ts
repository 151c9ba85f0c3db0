import { includesName, nameKey, repeatedName, sameName } from '../../crusade/names';
import type { BattleSize, MissionPack } from '../pack/pack';
import { factionKeywordsOf, unitIs, unitNamed, type Army, type ArmyUnit, type Reserves } from './army';

export interface ArmyCheck {
  readonly points: number;
  /** Command points left once the army is paid for, in a pack that counts them. */
  readonly startingCp?: number;
  /** A sentence for each rule that is broken. */
  readonly faults: string[];
}

type ArmyRules = NonNullable<MissionPack['armies']>;

const cost = (units: readonly ArmyUnit[]): number => units.reduce((sum, unit) => sum + unit.points, 0);

function grouped<T>(items: readonly T[], nameOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, [string, T[]]>();
  for (const item of items) {
    const group = groups.get(nameKey(nameOf(item))) ?? [nameOf(item), []];
    groups.set(nameKey(nameOf(item)), group);
    group[1].push(item);
  }
  return [...groups.values()];
}

function shared([first, ...rest]: readonly ArmyUnit[]): string[] {
  const others = rest.map(factionKeywordsOf);
  return first ? factionKeywordsOf(first).filter((word) => others.every((words) => includesName(words, word))) : [];
}

function* keywordFaults(rules: ArmyRules, units: readonly ArmyUnit[]): Generator<string> {
  const aligned = units.filter((unit) => !unitIs(unit, 'Unaligned'));
  if (aligned.length > 0 && shared(aligned).length === 0) yield 'The units of the army share no Faction keyword.';
  for (const [name, members] of grouped(units, (unit) => unit.detachment ?? 'The detachment')) {
    // Agents join a detachment, and Unaligned units an army, without breaking it.
    const bound = members.filter((unit) => !unitIs(unit, ...rules.allies));
    if (bound.every((unit) => unitIs(unit, 'Fortification'))) continue;
    if (shared(bound).every((word) => includesName(rules.tooBroad, word))) {
      yield `${name} needs a Faction keyword in common other than ${rules.tooBroad.join(', ')}.`;
    }
  }
  const choices = units.filter((unit) => !unitIs(unit, ...rules.freeUnits)).flatMap((unit) => unit.selected ?? []);
  for (const [slot, made] of grouped(choices, (choice) => choice.slot.replace(/[<>]/g, ''))) {
    const words = grouped(made, (choice) => choice.keyword).map(([word]) => word);
    if (words.length > 1 && !includesName(rules.freeSlots, slot)) {
      yield `Every unit must have the same ${slot}; the army has ${words.join(' and ')}.`;
    }
  }
}

function* listFaults(rules: ArmyRules, size: BattleSize | undefined, army: Army): Generator<string> {
  const { units = [] } = army;
  const limited = units.filter((unit) => !unitIs(unit, ...rules.unlimitedRoles));
  for (const [datasheet, { length }] of grouped(limited, (unit) => unit.datasheet)) {
    if (size?.sameDatasheet && length > size.sameDatasheet) {
      yield `${size.name} allows ${size.sameDatasheet} units of ${datasheet}; the army has ${length}.`;
    }
  }
  for (const unit of units) if (unit.understrength) yield `${unit.name} is Understrength.`;
  if (army.specialistDetachment) yield 'Specialist Detachments are not allowed.';
  const [warlord, second] = units.filter((unit) => unitIs(unit, 'Warlord'));
  if (second) yield 'The army has more than one Warlord.';
  if (army.warlordTrait && warlord && !unitIs(warlord, 'Character')) {
    yield `${warlord.name} is not a Character, so it cannot have a Warlord Trait.`;
  }
  if (army.relic && units.length > 0 && !units.some((unit) => unitIs(unit, 'Character'))) {
    yield 'The army has no Character to carry a Relic.';
  }
  yield* keywordFaults(rules, units);
}

export function checkArmy(pack: MissionPack, size: BattleSize | undefined, army: Army): ArmyCheck {
  const { units = [], otherCp = 0 } = army;
  const points = cost(units);
  const faults = pack.armies ? [...listFaults(pack.armies, size, army)] : [];
  const twice = repeatedName(units.map(({ name }) => name));
  if (twice) faults.unshift(`Two units are called ${twice}. Give each a name of its own.`);
  if (size && points > size.points)
    faults.unshift(`${size.name} allows ${size.points} points; the army has ${points}.`);
  if (size?.startingCp === undefined) return { points, faults };

  const { warlordTraitCp = 0, relicCp = 0 } = pack.armies ?? {};
  const spent = otherCp + (army.warlordTrait ? warlordTraitCp : 0) + (army.relic ? relicCp : 0);
  if (spent > size.startingCp) faults.push(`${size.name} gives ${size.startingCp} CP; the army spends ${spent}.`);
  return { points, startingCp: size.startingCp - spent, faults };
}

export function reserveFaults(army: Army, { strategic = [], reinforcements = [], embarked = [] }: Reserves): string[] {
  const { units = [] } = army;
  const away = [...strategic, ...reinforcements];
  const placed = [...away, ...embarked.map(({ unit }) => unit)];
  const unknown = [...placed, ...embarked.map(({ transport }) => transport)].find((name) => !unitNamed(army, name));
  if (unknown) return [`The army's list has no unit called ${unknown}.`];
  const twice = repeatedName(placed);
  if (twice) return [`${twice} can start in only one place.`];

  const faults = units.flatMap((unit) => [
    ...(unitIs(unit, 'Fortification') && includesName(strategic, unit.name)
      ? [`${unit.name} is a Fortification, so it cannot be in Strategic Reserves.`]
      : []),
    ...(!unitIs(unit, 'Transport', 'Dedicated Transport') && carries(unit, embarked)
      ? [`${unit.name} is not a Transport.`]
      : []),
  ]);
  const aboard = embarked.filter(({ transport }) => includesName(away, transport)).map(({ unit }) => unit);
  const held = units.filter(({ name }) => includesName([...away, ...aboard], name));
  if (held.length * 2 > units.length) {
    faults.push(`At most half of the ${units.length} units can be in reserve; ${held.length} are.`);
  }
  if (held.length > 0 && cost(held) * 2 >= cost(units)) {
    faults.push(`Reserves must cost less than half of the army's ${cost(units)} points; they cost ${cost(held)}.`);
  }
  return faults;
}

function carries(unit: ArmyUnit, embarked: Reserves['embarked'] = []): boolean {
  return embarked.some(({ transport }) => sameName(transport, unit.name));
}

/** A Dedicated Transport that starts empty counts as destroyed. */
export function emptyTransports(army: Army | undefined, reserves: Reserves | undefined): ArmyUnit[] {
  if (!reserves) return [];
  return (army?.units ?? []).filter((unit) => unitIs(unit, 'Dedicated Transport') && !carries(unit, reserves.embarked));
}
