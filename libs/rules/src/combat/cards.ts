import type { Card, Honour } from '../crusade/card';
import { hasKeyword } from '../crusade/keywords';
import { includesName, sameName } from '../crusade/names';
import { expressionOf, writeExpression } from '../dice';
import type { CardEffect, CombatPack, ModificationEffect } from './packs/pack';
import type { CombatCard, Weapon } from './profiles';

export function combatCardOf(card: Card): CombatCard {
  return { character: hasKeyword(card, 'CHARACTER'), honours: card.honours, scars: card.scars };
}

/** The effects that a unit's cards give it. Those of a Leader and of its bodyguard apply to both. */
export function effectsOf(
  pack: CombatPack,
  when: CardEffect['when'],
  cards: readonly CombatCard[] = [],
  attached: boolean = false,
): CardEffect[] {
  const held = (effect: CardEffect, namesOn: (card: CombatCard) => string[]): boolean => {
    const holders = cards.filter((card) => includesName(namesOn(card), effect.name)).length;
    return effect.when === when && holders >= (effect.everyModel ? Math.max(cards.length, attached ? 2 : 1) : 1);
  };
  return [
    ...pack.cards.honours.filter((effect) => held(effect, ({ honours = [] }) => honours.map(({ name }) => name))),
    ...pack.cards.scars.filter((effect) => held(effect, ({ scars = [] }) => scars)),
  ];
}

/** A weapon's modes, "Plasma gun - supercharge", share its modifications. */
function isNamed({ name = '' }: Weapon, { name: wanted }: Honour): boolean {
  return sameName(name, wanted) || sameName(name.split(/ [-–—] /)[0] ?? '', wanted);
}

function modify(pack: CombatPack, weapon: Weapon, effect: ModificationEffect): Weapon {
  const more = (written: number | string, by: number = 0): string => {
    const dice = expressionOf(written);
    return writeExpression({ ...dice, plus: dice.plus + by });
  };
  const attacksFixed = pack.attacks.extraAttacksFixed && weapon.abilities?.extraAttacks;
  return {
    ...weapon,
    skill: weapon.skill && Math.max(2, weapon.skill + (effect.skill ?? 0)),
    strength: weapon.strength + (effect.strength ?? 0),
    ap: weapon.ap + (effect.ap ?? 0),
    damage: more(weapon.damage, effect.damage),
    attacks: more(weapon.attacks, attacksFixed ? 0 : effect.attacks),
    abilities: { ...weapon.abilities, ...effect.abilities },
  };
}

/** Weapon Modifications upgrade one model's weapon, so that copy leaves its fellows and follows them. */
export function withModifications(
  pack: CombatPack,
  weapons: readonly Weapon[],
  cards: readonly CombatCard[] = [],
): Weapon[] {
  const lines = weapons.map((weapon) => ({ weapon, plain: weapon.count ?? 1, modified: [] as Weapon[] }));
  for (const { honours = [], character = false } of cards) {
    for (const honour of honours) {
      const effects = pack.cards.modifications.filter(({ name }) => includesName(honour.modifications ?? [], name));
      const own = lines.filter(({ weapon }) => cards.length === 1 || (weapon.character ?? false) === character);
      const line = own.find(({ weapon, plain }) => plain > 0 && isNamed(weapon, honour));
      if (!line || effects.length === 0) continue;
      const name = `${line.weapon.name ?? honour.name} (${effects.map((effect) => effect.name).join(', ')})`;
      line.plain -= 1;
      line.modified.push(
        effects.reduce<Weapon>((so, effect) => modify(pack, so, effect), { ...line.weapon, name, count: 1 }),
      );
    }
  }
  return lines.flatMap(({ weapon, plain, modified }) =>
    plain > 0 ? [{ ...weapon, count: plain }, ...modified] : modified,
  );
}
