import { checkRoll } from '@warledger/rules';
import { heresy3e, resolveAttack } from '@warledger/rules/heresy';
import { withDice } from './platform-dice';

const attack: any = {
  weapons: [{ kind: 'ranged', count: 30, attacks: 2, skill: 4, strength: 4, damage: 1 }],
  target: { models: 50, toughness: 4, save: 3 },
};
const ask = (asked, secret = 'one secret'): any =>
  withDice(secret, asked, (dice) => resolveAttack(heresy3e, attack, dice));
const throws = [Array(60).fill(6)];

it('proves the dice that it adds, against the commitment offered before the nonce', () => {
  const { offer, proof: none } = ask({ throws });
  const rolled = ask({ throws, roll: 'rest', platform: { ...offer, nonce: 'mine' } });
  expect([none, rolled.offer]).toEqual([undefined, undefined]);
  expect(rolled.proof).toMatchObject({ commitment: offer.commitment, nonce: 'mine', purpose: 'heresy/2' });
  expect(rolled.proof.dice).toEqual(rolled.throws.slice(1).flat());
  expect(checkRoll(rolled.proof)).toBe(true);
  expect(ask({ throws, roll: 'rest', platform: { ...offer, nonce: 'other' } }).throws).not.toEqual(rolled.throws);
});

it('rolls one throw, and offers a fresh seed for the next', () => {
  const { offer } = ask({});
  const next = ask({ roll: 'next', platform: { ...offer, nonce: 'mine' } });
  expect(next.throws).toHaveLength(1);
  expect(next.offer.commitment).not.toBe(offer.commitment);
});

it('refuses to roll without a commitment, or with one that it cannot honour', () => {
  const platform = { ...ask({}).offer, nonce: 'mine' };
  expect(ask({ roll: 'next' }).refused.code).toBe('commitment-needed');
  expect(ask({ roll: 'next', platform }, 'another secret').refused.code).toBe('commitment-conflict');
});
