import { d3 } from './proof';

/** So many dice added together, plus a number. A fixed value has no dice. */
export interface Dice {
  readonly count: number;
  readonly sides: 3 | 6 | 33;
  readonly plus: number;
}

const EXPRESSION = /^(?:(\d{1,3})|([1-9]\d?)?d(33|3|6)(?:\+(\d{1,3}))?)$/;

/** Reads 3, D3, D33 or 2D6+1, in any letter case and spacing. */
export function readExpression(written: number | string): Dice | undefined {
  const text = String(written).trim().toLowerCase();
  const [read, fixed, count = 1, sides, plus = 0] =
    EXPRESSION.exec(
      text
        .split('+')
        .map((part) => part.trim())
        .join('+'),
    ) ?? [];
  if (read === undefined) return undefined;
  if (fixed !== undefined) return { count: 0, sides: 6, plus: Number(fixed) };
  return { count: Number(count), sides: Number(sides) as Dice['sides'], plus: Number(plus) };
}

/** For what a schema has already checked. */
export function expressionOf(written: number | string): Dice {
  const dice = readExpression(written);
  if (!dice) throw new Error(`${written} is not a dice expression`);
  return dice;
}

export function writeExpression({ count, sides, plus }: Dice): string {
  if (count === 0) return String(plus);
  return `${count > 1 ? count : ''}D${sides}${plus ? `+${plus}` : ''}`;
}

/** How many D6s are thrown for it. A D33 takes two: a D3 for the tens, then one for the units. */
export function d6sFor({ count, sides }: Dice): number {
  return sides === 33 ? count * 2 : count;
}

export function totalOf({ sides, plus }: Dice, faces: readonly number[]): number {
  return faces.reduce((total, face, index) => {
    const place = sides === 33 && index % 2 === 0 ? 10 : 1;
    return total + place * (sides === 6 ? face : d3(face));
  }, plus);
}

export function highestOf({ count, sides, plus }: Dice): number {
  return count * sides + plus;
}

/** The chances of the sum of two independent counts, where element n is the chance of n. */
export function sumOfChances(a: readonly number[], b: readonly number[]): number[] {
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((first, i) => {
    if (first > 0) b.forEach((second, j) => (sum[i + j] = (sum[i + j] ?? 0) + first * second));
  });
  return sum;
}

/** Element n is the chance of a total of n. */
export function chancesOf({ count, sides, plus }: Dice): number[] {
  const results = sides === 33 ? [11, 12, 13, 21, 22, 23, 31, 32, 33] : [1, 2, 3, 4, 5, 6].slice(0, sides);
  const one = Array.from({ length: sides + 1 }, (_, total) => (results.includes(total) ? 1 / results.length : 0));
  let chances = [...new Array<number>(plus).fill(0), 1];
  for (let die = 0; die < count; die++) chances = sumOfChances(chances, one);
  return chances;
}
