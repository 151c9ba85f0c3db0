import { Type, type Static, type TObject } from '@sinclair/typebox';
import type { Odds } from '../combat';
import type { Refused } from '../refusal';

/** A game whose odds can be asked for. */
export interface Game<Schema extends TObject = TObject> {
  /** What a case calls it. */
  readonly editions: readonly string[];
  readonly schema: Schema;
  /** For a case that meets the schema. Past the limit of work, it refuses with `odds-too-complex`. */
  odds(oddsCase: Static<Schema>, workLimit?: number): Odds | Refused;
}

/** What a case may say about itself. None of it changes the odds. */
export const CASE_NOTES = {
  id: Type.Optional(Type.String({ maxLength: 200, description: 'A name for the case.' })),
  note: Type.Optional(Type.String({ maxLength: 2000, description: 'A remark.' })),
  source: Type.Optional(Type.String({ maxLength: 2000, description: 'Where it came from.' })),
  expected: Type.Optional(Type.Unknown({ description: 'Figures to compare with, which are not read.' })),
};
