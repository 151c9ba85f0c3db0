import { Type, type Static } from '@sinclair/typebox';

export const DieSource = Type.Union([Type.Literal('table'), Type.Literal('platform')], {
  description: 'Rolled at the table and typed in, or rolled by the platform with a proof.',
});
export type DieSource = Static<typeof DieSource>;

export const Die = Type.Object(
  {
    value: Type.Integer({ minimum: 1, maximum: 6, description: 'The natural roll, before any modifier.' }),
    source: DieSource,
  },
  { additionalProperties: false, description: 'One D6. A D3 is a D6 halved, rounding up.' },
);
export type Die = Static<typeof Die>;

export const RollProof = Type.Object(
  {
    commitment: Type.String({ pattern: '^[0-9a-f]{64}$', description: 'SHA-256 of the seed, published beforehand.' }),
    seed: Type.String({ minLength: 1, maxLength: 200, description: "The platform's seed, revealed with the roll." }),
    nonce: Type.String({ minLength: 1, maxLength: 200, description: "The player's own contribution." }),
    purpose: Type.String({ minLength: 1, maxLength: 500, description: 'What the dice were rolled for.' }),
    dice: Type.Array(Type.Integer({ minimum: 1, maximum: 6 }), {
      minItems: 1,
      maxItems: 1000,
      description: 'Every D6 drawn, in order, re-rolls included.',
    }),
  },
  { additionalProperties: false, description: 'All that anyone needs to check a platform roll.' },
);
export type RollProof = Static<typeof RollProof>;
