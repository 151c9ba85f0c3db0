import { refuse, type Refused } from '../refusal';

/** One roll: a single die, or several that are added together. */
export interface Roll {
  /** The natural faces: after any re-roll, and before any modifier. */
  readonly dice: readonly number[];
  /** The faces before its re-roll, if it had one. */
  readonly first?: readonly number[];
}

/** Re-rolls a roll whole, or only the die at `only` where a rule says so. */
export function reroll(roll: Roll, dice: readonly number[], only?: number): Required<Roll> | Refused {
  if (roll.first) return refuse('already-re-rolled', 'A die can be re-rolled only once, and this one has been.');
  const wanted = only === undefined ? roll.dice.length : 1;
  if (dice.length !== wanted) {
    return refuse('wrong-dice', `This re-roll takes ${wanted} ${wanted === 1 ? 'die' : 'dice'}, not ${dice.length}.`);
  }
  if (only === undefined) return { dice, first: roll.dice };
  if (roll.dice[only] === undefined) return refuse('wrong-dice', `That roll has no die number ${only + 1}.`);
  return { dice: roll.dice.toSpliced(only, 1, ...dice), first: roll.dice };
}
