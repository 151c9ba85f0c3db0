import { createHash } from 'node:crypto';
import { checkRoll, commitmentOf, d3, rollDice, rollOnTable } from '.';

const terms = { seed: 'abc', nonce: 'lucky', purpose: 'honour/1' };
const rows = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => ({ name }));

describe('platform dice', () => {
  it('commits to the SHA-256 of the seed', () => {
    expect(commitmentOf('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  });

  it('follows the published recipe across blocks, skipping unfair bytes', () => {
    const bytes = [...Array(20).keys()].flatMap((block) => [
      ...createHash('sha256').update(`["abc","lucky","honour/1",${block}]`).digest(),
    ]);
    expect(bytes.slice(0, 500).some((byte) => byte >= 252)).toBe(true);
    const expected = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
    expect(rollDice(terms, 500).dice).toEqual(expected.slice(0, 500));
  });

  it.each([
    { seed: 'abd' },
    { nonce: 'other' },
    { purpose: 'honour/2' },
    { commitment: commitmentOf('x') },
    { dice: Array(20).fill(6) },
  ])('fails a proof altered by %j', (change) => {
    const proof = rollDice(terms, 20);
    expect([checkRoll(proof), checkRoll({ ...proof, ...change })]).toEqual([true, false]);
  });

  it('reads a D3 as half a D6', () => {
    expect([1, 2, 3, 4, 5, 6].map(d3)).toEqual([1, 1, 2, 2, 3, 3]);
  });
});

describe('rolling on a table', () => {
  it('selects row n with roll n', () => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => rollOnTable(rows, [roll])?.results.join()).join('')).toBe('abcdef');
  });

  it('spreads a row over its faces', () => {
    const halves = [
      { name: 'low', faces: 3 },
      { name: 'high', faces: 3 },
    ];
    expect([3, 4].map((roll) => rollOnTable(halves, [roll])?.results.join())).toEqual(['low', 'high']);
  });

  it('re-rolls what is already held', () => {
    expect(rollOnTable(rows, [2, 2, 5, 1], { taken: (name) => name === 'b' })).toEqual({
      results: [['e']],
      dice: [2, 2, 5],
    });
  });

  it('re-rolls both dice of a double', () => {
    expect(rollOnTable(rows, [3, 3, 4, 1], { together: 2 })?.results).toEqual([['d', 'a']]);
  });

  it('gives two different results, or one when no more are left', () => {
    expect(rollOnTable(rows, [3, 3, 4], { results: 2 })?.results).toEqual([['c'], ['d']]);
    expect(rollOnTable(rows, [3, 6], { results: 2, taken: (name) => name !== 'f' })?.results).toEqual([['f']]);
  });

  it('ends when the table is exhausted or the dice run out', () => {
    expect(rollOnTable(rows, [1], { taken: () => true })).toEqual({ results: [], dice: [] });
    expect(rollOnTable(rows, [3, 3], { together: 2 })).toBeUndefined();
  });
});
