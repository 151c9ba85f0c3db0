import { hkdfSync, randomBytes } from 'node:crypto';
import { Type, type Static } from '@sinclair/typebox';
import { commitmentOf, d6Sequence, exact, isRefused, oneOf, refuse, RollProof, type Refused } from '@warledger/rules';
import type { Dice, Progress, Throws } from '@warledger/rules/heresy';

const Offer = exact(
  {
    commitment: RollProof.properties.commitment,
    ticket: Type.String({ pattern: '^[0-9a-f]{32}$', description: 'From which only the platform can tell the seed.' }),
  },
  'With a need: the seed that the platform would roll with next.',
);

const Proof = exact(
  { ...RollProof.properties, dice: Type.Array(RollProof.properties.dice.items, { description: 'In order.' }) },
  'For the throws that the platform has just added.',
);

export const Roll = oneOf(['next', 'rest'], 'After those throws, the platform rolls one more or all the rest.');

export const Platform = exact(
  { ...Offer.properties, nonce: RollProof.properties.nonce },
  "With roll: the last answer's offer, and a nonce of your own.",
);

export const Proving = exact({ offer: Type.Optional(Offer), proof: Type.Optional(Proof) }, 'Checkable dice.');
export type Proving = Static<typeof Proving>;

export interface DiceAsked {
  readonly throws?: Throws;
  readonly roll?: Static<typeof Roll>;
  readonly platform?: Static<typeof Platform>;
}

/** Derived and not stored, so that any replica can honour an offer and a stranger fills no database. */
function seedOf(secret: string, ticket: string): string {
  return Buffer.from(hkdfSync('sha256', secret, ticket, 'heresy dice', 32)).toString('hex');
}

function offerOf(secret: string): Static<typeof Offer> {
  const ticket = randomBytes(16).toString('hex');
  return { ticket, commitment: commitmentOf(seedOf(secret, ticket)) };
}

/** Plays a sequence with the throws given, and then with any that the platform is asked to roll. */
export function withDice<Answer extends Progress>(
  secret: string,
  { throws = [], roll, platform }: DiceAsked,
  resolve: (dice: Dice) => Answer | Refused,
): (Answer & Proving) | Refused {
  if (!roll !== !platform) {
    return refuse(
      'commitment-needed',
      'Send roll and platform together. An answer to a request with neither has an offer.',
    );
  }
  const terms = platform && {
    commitment: platform.commitment,
    seed: seedOf(secret, platform.ticket),
    nonce: platform.nonce,
    purpose: `heresy/${throws.length + 1}`,
  };
  if (terms && commitmentOf(terms.seed) !== terms.commitment) {
    return refuse('commitment-conflict', "That is not this ticket's commitment. Ask for a new offer, then roll.");
  }
  const sequence = terms && d6Sequence(terms);
  let left = roll === 'rest' ? Infinity : 1;
  const answer = resolve({
    throws,
    more: (count) => (sequence && left-- > 0 ? Array.from({ length: count }, () => sequence.next().value) : undefined),
  });
  if (isRefused(answer)) return answer;
  const dice = answer.throws.slice(throws.length).flat();
  return {
    ...answer,
    ...(answer.need && { offer: offerOf(secret) }),
    ...(terms && dice.length > 0 && { proof: { ...terms, dice } }),
  };
}
