/** Text with a price in brackets: "name [7 PL, 150pts]: rest". */
export interface Priced {
  name: string;
  points: number;
  /** Written "+25 pts", as a part of the unit's price. */
  breakdown: boolean;
  rest: string;
}

const BRACKETS = /[([]([^()[\]]{1,80})[)\]]/g;
const AMOUNT = String.raw`(\d{1,3}[,.' ]\d{3}|\d{1,6}(?:\.\d{1,2})?)`;
const POINTS = String.raw`(?:pts?|points?|puntos|punkte|punti)\.?`;
// Other costs share the brackets, and the comma separates both them and thousands.
const PRICE = new RegExp(String.raw`(?:^|[a-z], ?)(\+?) ?${AMOUNT} ?${POINTS}(?:,|$)`, 'i');
const TOTAL = new RegExp(String.raw`^${AMOUNT}(?: ?${POINTS})?(?: ?[/(-].*)?$`, 'i');

const amount = (written: string): number => Number(written.replace(/[,.' ](?=\d{3})/, ''));

export function priced(text: string): Priced | undefined {
  for (const { 0: whole, 1: inside = '', index } of text.matchAll(BRACKETS)) {
    const [, plus, written] = PRICE.exec(inside.trim()) ?? [];
    if (written === undefined) continue;
    return {
      name: text.slice(0, index).trim(),
      points: amount(written),
      breakdown: plus === '+',
      rest: text.slice(index + whole.length).replace(/^[ :]+/, ''),
    };
  }
  return undefined;
}

/** The value of a line such as "TOTAL ARMY POINTS: 1990pts". */
export function total(value: string): number | undefined {
  const written = TOTAL.exec(value)?.[1];
  return written === undefined ? priced(value)?.points : amount(written);
}
