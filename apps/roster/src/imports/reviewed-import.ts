import { Type, type Static } from '@sinclair/typebox';
import { exact, listOf, OpeningBalance, OpeningCard } from '@warledger/rules';
import { completeUnit, unitFields } from '../units/unit-fields';
import { MAX_UNITS, type Recruit } from '../units/units.decider';

const { unitId, ...pastFields } = OpeningCard.properties;
const { units, ...figures } = OpeningBalance.properties;

export const UnitPast = exact(pastFields, 'What the unit brings from an earlier record. It needs approval.');
export type UnitPast = Static<typeof UnitPast>;

export const ForcePast = exact(figures, 'What the force brings from an earlier record. It needs approval.');
export type ForcePast = Static<typeof ForcePast>;

/** Each unit carries its own past, so that leaving a unit out or renaming it needs no other edit. */
export const ImportedUnit = Type.Object(
  { ...unitFields, past: Type.Optional(UnitPast) },
  { additionalProperties: false, title: 'ImportedUnit' },
);
export type ImportedUnit = Static<typeof ImportedUnit>;

export const ImportedUnits = listOf(ImportedUnit, 'The units to add.', MAX_UNITS);

/** What a preview offers, and what a player sends back. */
export interface ReviewedImport {
  readonly units: ImportedUnit[];
  readonly openingBalance?: ForcePast;
}

/** An import as the force's stream takes it. */
export interface RecordedImport {
  readonly units: readonly Recruit[];
  readonly balance?: OpeningBalance;
}

const statesAnything = (fields: object = {}): boolean => Object.keys(fields).length > 0;

export function recorded(reviewed: ReviewedImport, faction: string, idAt: (index: number) => string): RecordedImport {
  const given = reviewed.units.map(({ past, ...unit }, index) => ({ unitId: idAt(index), unit, past }));
  const recruits = given.map(({ unitId, unit }) => ({ unitId, unit: completeUnit(unit, faction) }));
  const cards = given.filter(({ past }) => statesAnything(past)).map(({ unitId, past }) => ({ unitId, ...past }));
  if (cards.length === 0 && !statesAnything(reviewed.openingBalance)) return { units: recruits };
  return { units: recruits, balance: { ...reviewed.openingBalance, units: cards } };
}

export function asReviewed({ units, balance }: Required<RecordedImport>): Required<ReviewedImport> {
  const { units: cards, ...openingBalance } = balance;
  const pasts = new Map(cards.map(({ unitId, ...past }) => [unitId, past]));
  return { units: units.map(({ unitId, unit }) => ({ ...unit, past: pasts.get(unitId) })), openingBalance };
}
