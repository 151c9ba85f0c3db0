import { chancesOf, d6sFor, expressionOf, readExpression, reroll, totalOf, writeExpression } from '.';

it.each([
  [3, [], 3],
  ['D3', [4], 2],
  ['d6 + 1', [6], 7],
  ['2D6+3', [1, 5], 9],
  ['D33', [5, 2], 31],
])('reads %s', (written, faces, total) => {
  const dice = expressionOf(written);
  expect([d6sFor(dice), totalOf(dice, faces)]).toEqual([faces.length, total]);
  expect(expressionOf(writeExpression(dice))).toEqual(dice);
});

it.each(['', 'D', 'D8', '0D6', 'D6-1', '1 2', '1.5', 'D6+D3'])('does not read "%s"', (written) => {
  expect(readExpression(written)).toBeUndefined();
});

it('knows the chance of each total', () => {
  const outOf = (written: string, ways: number) =>
    chancesOf(expressionOf(written)).map((chance) => Math.round(chance * ways));
  expect(outOf('2D6', 36)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(outOf('D3+1', 3)).toEqual([0, 0, 1, 1, 1]);
  expect(outOf('D33', 9).flatMap((ways, total) => (ways ? [total] : []))).toEqual([11, 12, 13, 21, 22, 23, 31, 32, 33]);
});

it('re-rolls a sum whole, or one die of it, and never twice', () => {
  expect(reroll({ dice: [1, 2] }, [5, 6])).toEqual({ dice: [5, 6], first: [1, 2] });
  expect(reroll({ dice: [1, 2] }, [5], 1)).toEqual({ dice: [1, 5], first: [1, 2] });
  expect(reroll({ dice: [1, 2] }, [5])).toMatchObject({ refused: { code: 'wrong-dice' } });
  expect(reroll({ dice: [2], first: [1] }, [5])).toMatchObject({ refused: { code: 'already-re-rolled' } });
});
