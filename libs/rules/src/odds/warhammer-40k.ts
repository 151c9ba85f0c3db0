import { Type, type Static } from '@sinclair/typebox';
import { Attack, attackOdds, core10e, core11e, Weapon } from '../combat';
import { exact, oneOf } from '../crusade/schema';
import { refuse } from '../refusal';
import { CASE_NOTES, type Game } from './game';

export const EDITION_PACKS = { '40k-10': core10e, '40k-11': core11e } as const;

export const Case40k = exact(
  {
    edition: oneOf(['40k-10', '40k-11'], 'The edition of Warhammer 40,000.'),
    ...Attack.properties,
    weapons: Type.Optional(Attack.properties.weapons),
    weapon: Type.Optional(Weapon),
    ...CASE_NOTES,
  },
  'An attack in Warhammer 40,000, with either one weapon or a list of weapons.',
);
export type Case40k = Static<typeof Case40k>;

export const warhammer40k: Game<typeof Case40k> = {
  editions: Object.keys(EDITION_PACKS),
  schema: Case40k,
  odds({ edition, weapon, weapons, ...attack }, workLimit) {
    if (weapon && weapons) return refuse('invalid-case', 'Give either weapon or weapons, not both.');
    return attackOdds(EDITION_PACKS[edition], { ...attack, weapons: weapon ? [weapon] : (weapons ?? []) }, workLimit);
  },
};
