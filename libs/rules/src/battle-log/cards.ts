import { includesName } from '../crusade/names';
import type { BattleRules, CardRule } from './packs';
import { foul, type Scribe } from './scribe';
import type { FieldedUnit, Roll } from './table';
import { nameOf, sum, type Body } from './units';

/** Those of a Leader and of its bodyguard apply to both, and one that both hold counts once. */
export function cardRulesOf({ cards = [] }: BattleRules, units: readonly FieldedUnit[]): CardRule[] {
  const held = units.flatMap(({ card }) => [...(card?.honours ?? []).map(({ name }) => name), ...(card?.scars ?? [])]);
  return cards.filter(({ name }) => includesName(held, name));
}

/** Each part of an Attached unit needs these for itself, so they go on the unit that holds the card. */
export function grantedAbilities(rules: BattleRules, unit: FieldedUnit): NonNullable<CardRule['gives']> {
  const gifts = cardRulesOf(rules, [unit]).flatMap(({ gives }) => gives ?? []);
  const scouts = Math.max(0, ...gifts.map((gift) => gift.scouts ?? 0));
  return {
    ...(scouts > (unit.scouts ?? 0) && { scouts }),
    ...(gifts.some((gift) => gift.stealth) && { stealth: true }),
  };
}

export function mustNotBeBarred({ rules }: Scribe, body: Body, from: CardRule['bars'], words: string): void {
  const scar = cardRulesOf(rules, body).find(({ bars }) => bars === from);
  if (scar) foul('scar-forbids', `${nameOf(body)} has ${scar.name}, so ${words}.`);
}

type Terms = Pick<Roll, 'purpose' | 'dice' | 'needs' | 'modifier' | 'most'>;

/** Calls for a unit's roll, with what its cards do to it. */
export function testWithCards(scribe: Scribe, body: Body, what: string, terms: Terms): void {
  const { purpose, modifier = 0 } = terms;
  const held = cardRulesOf(scribe.rules, body);
  const modifying = held.filter(({ modifies }) => modifies?.rolls.includes(purpose));
  const rerolling = held.filter(({ rerolls }) => rerolls?.includes(purpose));
  const names = [...modifying, ...rerolling].map(({ name }) => name);
  scribe.test(body, names.length > 0 ? `${what}, with ${names.join(' and ')}` : what, {
    ...terms,
    ...(modifying.length > 0 && { modifier: modifier + sum(modifying.map(({ modifies }) => modifies?.by ?? 0)) }),
    ...(rerolling.length > 0 && { rerollsFailure: true }),
  });
}
