import type { Target } from '../combat';
import { hasAny } from '../combat/defence';
import type { Boon, Deed, Fighter, Table } from './table';

/** Units that act as one: a Bodyguard unit and then its Leaders, or a unit alone. */
export type Body = readonly [Fighter, ...Fighter[]];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
export const modelsLeft = ({ woundsLeft }: Fighter): number => woundsLeft.flat().filter(Boolean).length;
export const ownStrength = ({ groups }: Pick<Fighter, 'groups'>): number => sum(groups.map(({ models }) => models));
export const isAlive = (unit: Fighter): boolean => modelsLeft(unit) > 0;
export const keysOf = (body: readonly Fighter[]): string[] => body.map(({ key }) => key);
export const modelsIn = (body: readonly Fighter[]): number => sum(body.map(modelsLeft));
export const hasDone = (body: Body, ...deeds: Deed[]): boolean => deeds.some((deed) => body[0].did.includes(deed));
export const isA = (body: readonly Fighter[], ...keywords: string[]): boolean =>
  body.some((unit) => hasAny(unit.keywords, keywords));

/** A destroyed Leader leaves an Attached unit, which falls apart without its Bodyguard unless it is a lasting one. */
export function bodyOf({ units }: Pick<Table, 'units'>, unit: Fighter): Body {
  const head = units.find(({ key }) => key === (unit.leads ?? unit.key));
  if (!head || !isAlive(unit) || !(isAlive(head) || head.lastingStrength)) return [unit];
  const [first = unit, ...others] = [head, ...units.filter(({ leads }) => leads === head.key)].filter(isAlive);
  return [first, ...others];
}

/** Every living unit, once. */
export function bodiesOf(table: Pick<Table, 'units'>): Body[] {
  return table.units.filter(isAlive).flatMap((unit) => {
    const body = bodyOf(table, unit);
    return body[0].key === unit.key ? [body] : [];
  });
}

export const nameOf = (body: Body): string => body.map(({ name }) => name).join(' with ');
export const startingStrength = (body: Body): number => body[0].lastingStrength ?? sum(body.map(ownStrength));

/** Negative below half strength, and 0 at it. A lone model goes by its wounds. */
export function againstHalf(body: Body): number {
  const strength = startingStrength(body);
  if (strength > 1) return 2 * modelsIn(body) - strength;
  return 2 * sum(body[0].woundsLeft.flat()) - sum(body[0].groups.map(({ wounds }) => wounds));
}

export const passengersOf = (table: Table, transport: string): Body[] =>
  bodiesOf(table).filter(([{ aboard }]) => aboard === transport);

export function boonsOn({ effects }: Table, body: Body): Boon[] {
  return effects.flatMap(({ units, boon }) => (boon && body.some(({ key }) => units.includes(key)) ? [boon] : []));
}

function best(...rolls: (number | null | undefined)[]): number | undefined {
  const held = rolls.filter((roll) => typeof roll === 'number');
  return held.length > 0 ? Math.min(...held) : undefined;
}

export function targetOf(table: Table, body: Body): Target {
  const boons = boonsOn(table, body);
  const groups = body.flatMap((unit) =>
    unit.groups.map((group, index) => ({
      ...group,
      name: group.name ?? unit.name,
      keywords: unit.keywords,
      character: unit.leads !== undefined || (body.length === 1 && isA([unit], 'CHARACTER')),
      woundsLeft: unit.woundsLeft[index],
      invulnerable: best(group.invulnerable, ...boons.map(({ invulnerable }) => invulnerable)),
      feelNoPain: best(group.feelNoPain, ...boons.map(({ feelNoPain }) => feelNoPain)),
    })),
  );
  const loneOperative = body.length === 1 && body[0].loneOperative;
  return { groups, loneOperative, cards: body.flatMap(({ card }) => card ?? []) };
}
