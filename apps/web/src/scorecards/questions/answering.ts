import { createContext } from 'react';
import type { Answer, Question, Step } from '../reads';

/** Keeps the page on show while a dialog is open, even if the other phone begins the next turn. */
export const HoldPage = createContext<(held: boolean) => void>(() => undefined);

/** `replace` is for an answer that the player has seen, so that one they have not is never overwritten. */
export function stating({ fact, side, at }: Question, value: Answer, replace: boolean, subject?: string): Step {
  return { type: 'state', statement: { fact, side, at, value, subject }, replace };
}
