import { chancesOf, expressionOf } from '../dice';
import { hasAny, type Defence } from './defence';
import type { CardEffect } from './packs/pack';
import type { Abilities, Attack, Modifiers, Rerolls, Weapon } from './profiles';

type Having<Value> = {
  [Key in keyof Modifiers]-?: NonNullable<Modifiers[Key]> extends Value ? Key : never;
}[keyof Modifiers];

export const WIDEST_FIRST: readonly Rerolls[] = ['non-critical', 'failed', 'ones'];

function worth(value: unknown): number {
  if (typeof value !== 'string') return Number(value ?? 0);
  return chancesOf(expressionOf(value)).reduce((mean, chance, total) => mean + chance * total, 0);
}

/** Copies of an ability do not stack, so the best counts. */
function together(all: readonly (Abilities | undefined)[]): Abilities {
  const best: Record<string, unknown> = {};
  for (const { anti, ...others } of all.map((abilities) => abilities ?? {})) {
    for (const [name, value] of Object.entries(others)) if (worth(value) > worth(best[name])) best[name] = value;
  }
  return { ...best, anti: all.flatMap((abilities) => abilities?.anti ?? []) };
}

/** All that bears on one weapon's attacks: its abilities, the stated modifiers and both units' cards. */
export class Circumstances {
  readonly abilities: Abilities;
  /** The entries of either unit's cards that apply. */
  readonly effects: readonly CardEffect[];
  private readonly layers: readonly Modifiers[];

  constructor(
    readonly weapon: Weapon,
    readonly attack: Attack,
    readonly defence: Defence,
    attackerEffects: readonly CardEffect[],
  ) {
    const { attacker, modifiers } = attack;
    const cards = attacker?.cards ?? [];
    const ofCharacter = weapon.character ?? (cards.length > 0 && cards.every(({ character }) => character));
    const limited = (weapon.against ?? []).filter(({ keywords }) => hasAny(defence.keywords, keywords));
    const own = together([weapon.abilities, ...limited.map(({ abilities }) => abilities)]);
    this.effects = [
      ...attackerEffects.filter(({ characters }) => ofCharacter || !characters),
      ...defence.effects,
    ].filter(
      ({ kind = weapon.kind, psychic, quarry, maxStrength = Infinity }) =>
        kind === weapon.kind &&
        weapon.strength <= maxStrength &&
        (!psychic || own.psychic) &&
        (!quarry || (weapon.modifiers?.quarry ?? modifiers?.quarry)),
    );
    this.abilities = together([own, ...this.effects.map(({ abilities }) => abilities)]);
    this.layers = [modifiers, weapon.modifiers, ...this.effects.map((effect) => effect.modifiers)].flatMap(
      (layer) => layer ?? [],
    );
  }

  get ranged(): boolean {
    return this.weapon.kind === 'ranged';
  }

  get pistol(): boolean {
    return Boolean(this.abilities.pistol ?? this.abilities.closeQuarters);
  }

  get indirect(): boolean {
    return this.ranged && this.is('indirect') && Boolean(this.abilities.indirectFire);
  }

  is(name: Having<boolean>): boolean {
    return this.layers.some((layer) => layer[name]);
  }

  each(name: Having<number>): number[] {
    return this.layers.flatMap((layer) => layer[name] ?? []);
  }

  sum(name: Having<number>): number {
    return this.each(name).reduce((sum, value) => sum + value, 0);
  }

  rerolls(name: Having<Rerolls>, also?: Rerolls): Rerolls | undefined {
    return WIDEST_FIRST.find((which) => which === also || this.layers.some((layer) => layer[name] === which));
  }
}
