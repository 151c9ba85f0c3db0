import type { CrusadeRecord, ListHonour, ListUnit } from '../army-list';
import { LIST_LIMITS } from '../limits';
import { subtree, type Force, type Selection } from './roster-tree';

type CrusadeCard = Pick<ListUnit, 'xp' | 'honours' | 'scars' | 'kills' | 'battlesPlayed' | 'battlesSurvived'>;

const XP = /^Experience(?: Points?)?$/i;
const KILLS = /^Enemy Units Destroyed$/i;
const PLAYED = /^Battles Played$/i;
const SURVIVED = /^Battles Survived$/i;
const HONOURS = /^Battle Honou?rs?$/i;
const SCARS = /^Battle Scars?$/i;
const MODIFICATIONS = /^Weapon Modifications?$/i;

const inGroup = ({ group }: Selection, pattern: RegExp): boolean => group.some((part) => pattern.test(part));

/** Whether a selection is a line of the Crusade card, rather than something that the unit carries. */
export function isCardEntry(selection: Selection): boolean {
  return (
    [/^Crusade$/i, HONOURS, SCARS, MODIFICATIONS].some((pattern) => inGroup(selection, pattern)) ||
    [XP, KILLS, PLAYED, SURVIVED, MODIFICATIONS].some((pattern) => pattern.test(selection.name))
  );
}

/** A counter's value is the number of times it was selected. */
function counter(selections: Selection[], pattern: RegExp): number | null {
  return selections.find(({ name }) => pattern.test(name))?.number ?? null;
}

export function crusadeCard(unit: Selection): CrusadeCard {
  const all = subtree(unit);
  return {
    xp: counter(all, XP) ?? 0,
    honours: [...all.flatMap(namedHonour), ...weaponHonours(all)],
    scars: all.filter((selection) => inGroup(selection, SCARS)).map(({ name }) => name),
    kills: counter(all, KILLS) ?? 0,
    battlesPlayed: counter(all, PLAYED) ?? 0,
    battlesSurvived: counter(all, SURVIVED) ?? 0,
  };
}

function namedHonour(selection: Selection): ListHonour[] {
  const { name } = selection;
  if (!inGroup(selection, HONOURS) || inGroup(selection, MODIFICATIONS) || MODIFICATIONS.test(name)) return [];
  if (inGroup(selection, /Relics?$/i)) return [{ name, kind: 'relic' }];
  return [{ name, kind: inGroup(selection, /Battle Traits?$/i) ? 'trait' : 'other' }];
}

/** The honour is counted on the unit, while the modifications themselves hang under the weapon. */
function weaponHonours(all: Selection[]): ListHonour[] {
  const honours = all.flatMap(({ name, children }): ListHonour[] => {
    const modifications = children
      .filter((child) => inGroup(child, MODIFICATIONS) && !MODIFICATIONS.test(child.name))
      .map((child) => child.name.replace(/ \([^()]*\)$/, ''));
    return modifications.length > 0 ? [{ name, kind: 'weapon', modifications }] : [];
  });
  const counted = Math.min(counter(all, MODIFICATIONS) ?? 0, LIST_LIMITS.itemsPerUnit);
  while (honours.length < counted) honours.push({ name: 'Weapon Modifications', kind: 'weapon', modifications: [] });
  return honours;
}

export function crusadeRecord(forces: Force[]): CrusadeRecord | undefined {
  const order = forces.flatMap((force) => force.selections).find(({ name }) => /^Order of Battle$/i.test(name));
  if (!order && !forces.some(({ name }) => /^Crusade (?:Force|Army)$/i.test(name))) return undefined;
  const counters = order ? subtree(order) : [];
  return {
    rp: counter(counters, /^Requisition Points?$/i),
    supplyLimit: counter(counters, /^Supply Limit$/i),
    battles: counter(counters, /^Battle Tally$/i),
    victories: counter(counters, /^Victories$/i),
  };
}
