import { commitmentOf, rollDice } from '@warledger/rules';
import { DiceProofs } from './dice-proofs';

const played = (seed: string, next: string, change: object = {}) => [
  {
    type: 'PlayLogged',
    data: {
      proof: { ...rollDice({ seed, nonce: 'n', purpose: 'p' }, 2000), ...change },
      commitment: commitmentOf(next),
    },
  },
];

it("follows a battle log's chain of commitments", () => {
  const proofs = new DiceProofs();
  const faultOf = (events: { type: string; data: object }[]) => proofs.faultOf('battle-log/1', events);
  expect(faultOf([{ type: 'BattleLogOpened', data: { commitment: commitmentOf('a') } }])).toBeUndefined();
  expect(faultOf([{ type: 'PlayLogged', data: {} }, ...played('a', 'b')])).toBeUndefined();
  expect(faultOf(played('a', 'c'))).toBe('One commitment is rolled twice.');
  expect(faultOf(played('z', 'c'))).toMatch(/without an earlier commitment/);
  expect(faultOf(played('b', 'c', { nonce: 'other' }))).toMatch(/not those that their seed gives/);
  expect([faultOf(played('b', 'c')), proofs.rolls]).toEqual([undefined, 2]);
});
