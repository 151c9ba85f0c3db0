/** Clears the error that a sum of fractions gathers, so that three thirds are level with a whole. */
export const settled = (sum: number): number => Math.round(sum * 1e6) / 1e6 || 0;
