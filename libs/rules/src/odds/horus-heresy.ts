import { Type, type Static } from '@sinclair/typebox';
import { exact, oneOf } from '../crusade/schema';
import { Attack, attackOdds, heresy3e, Weapon } from '../heresy';
import { refuse } from '../refusal';
import { CASE_NOTES, type Game } from './game';

export const CaseHeresy = exact(
  {
    edition: oneOf(['heresy-3'], 'The edition of Horus Heresy.'),
    ...Attack.properties,
    weapons: Type.Optional(Attack.properties.weapons),
    weapon: Type.Optional(Weapon),
    ...CASE_NOTES,
  },
  'An attack in Horus Heresy, with either one weapon or a list of weapons.',
);
export type CaseHeresy = Static<typeof CaseHeresy>;

export const horusHeresy: Game<typeof CaseHeresy> = {
  editions: ['heresy-3'],
  schema: CaseHeresy,
  odds({ weapon, weapons, target, modifiers }, workLimit) {
    if (weapon && weapons) return refuse('invalid-case', 'Give either weapon or weapons, not both.');
    return attackOdds(heresy3e, { weapons: weapon ? [weapon] : (weapons ?? []), target, modifiers }, workLimit);
  },
};
