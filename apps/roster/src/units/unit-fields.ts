import { Type, type Static } from '@sinclair/typebox';
import { Name } from '@warledger/contracts';
import { Unit } from '@warledger/rules';
import { MAX_UNIT_NAME } from './unit-names';

const of = Unit.properties;

const line = (description: string | undefined): typeof Name => ({
  ...Name,
  maxLength: MAX_UNIT_NAME,
  description,
  expected: `one line of text, not blank, of at most ${MAX_UNIT_NAME} characters`,
});

/** A unit as a player gives it. Only its name, datasheet and points are needed. */
export const unitFields = {
  ...of,
  name: line(of.name.description),
  datasheet: line(of.datasheet.description),
  models: Type.Optional({ ...of.models, description: 'How many models it has. One, unless stated.' }),
  keywords: Type.Optional(of.keywords),
  factionKeywords: Type.Optional({ ...of.factionKeywords, description: "Its force's faction, unless stated." }),
  selectableKeywords: Type.Optional(of.selectableKeywords),
  grantedKeywords: Type.Optional(of.grantedKeywords),
  weapons: Type.Optional(of.weapons),
  wargear: Type.Optional(of.wargear),
};

export const GivenUnit = Type.Object(unitFields);
export type GivenUnit = Static<typeof GivenUnit>;

export function completeUnit(given: GivenUnit, faction: string): Unit {
  const lists = { keywords: [], selectableKeywords: [], grantedKeywords: [], weapons: [], wargear: [] };
  const names = { name: given.name.trim(), datasheet: given.datasheet.trim() };
  return { models: 1, factionKeywords: [faction], ...lists, ...given, ...names };
}
