import { Type } from '@sinclair/typebox';
import { RollProof } from '@warledger/rules';
import { event, id, type EventOf } from './event';

const about = { forceId: id('the force that rolls'), battleId: Type.Optional(id('the battle')) };

/** Recorded by whichever service rolls, in the stream that the roll is for. */
export const diceEvents = {
  DiceCommitted: event(
    'The platform fixed the seed of a coming roll, before it knew the nonce.',
    { ...about, commitment: RollProof.properties.commitment },
    ({ forceId }, names) => `Dice were readied for ${names.force(forceId)}.`,
  ),
  DiceRolled: event(
    'The platform rolled, and revealed the seed that it had committed to.',
    { ...about, unitId: Type.Optional(id('the unit rolled for')), proof: RollProof },
    ({ forceId, unitId, proof }, names) =>
      `The platform rolled ${proof.dice.join(', ')} for ${unitId ? names.unit(unitId) : names.force(forceId)}.`,
  ),
  SecretsLapsed: event(
    "The league was restored without its secrets, so a force's unrolled dice and sealed picks are void.",
    about,
    ({ forceId }, names) => `The unrolled dice and sealed picks of ${names.force(forceId)} lapsed in the move.`,
  ),
};
export type DiceEvent = EventOf<typeof diceEvents>;
