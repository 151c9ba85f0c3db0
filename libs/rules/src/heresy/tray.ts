import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, listOf, runningTotal, whole } from '../crusade/schema';
import { refuse, type Refused } from '../refusal';
import { HERESY_LIMITS } from './profiles';

const Faces = listOf(whole('The face of a D6.', 1, 6), 'One throw.', HERESY_LIMITS.hits);
export const Throws = listOf(Faces, 'Every throw so far, in order.', HERESY_LIMITS.throws);
export type Throws = Static<typeof Throws>;

const title = Type.String({ description: 'What is rolled, and what it needs.' });

export const Step = exact(
  {
    title,
    rolls: Type.Array(
      exact(
        {
          dice: Faces,
          result: Type.String({ description: 'What they did.' }),
          success: Type.Boolean({ description: 'For whoever rolled them.' }),
        },
        'One roll.',
      ),
      { description: 'In the order thrown. None if the step takes no dice.' },
    ),
    outcome: Type.String({ description: 'What came of the step.' }),
  },
  'One step of a trace.',
);
export type Step = Static<typeof Step>;

export const Need = exact(
  {
    title,
    dice: runningTotal('How many D6 to throw.'),
    scatter: flag("No dice are wanted: scatter the marker, and give the weapon's coversAfterScatter."),
    weapon: Type.Optional(runningTotal('Which weapon scattered, counting from 0.')),
  },
  'What is needed next.',
);
export type Need = Static<typeof Need>;

export const Progress = exact(
  {
    trace: Type.Array(Step, { description: 'Every step so far, die by die.' }),
    throws: Throws,
    need: Type.Optional(Need),
  },
  'How far the dice have got. With no need, it is finished.',
);
export type Progress = Static<typeof Progress>;

/** Dice that were thrown already, and where any more come from. */
export interface Dice {
  readonly throws?: Throws;
  readonly more?: (count: number) => number[] | undefined;
}

export const counted = (count: number, one: string, many: string = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Unwinds a sequence that can go no further. */
export class Halt extends Error {
  constructor(readonly reason: Need | Refused) {
    super('The sequence cannot go on');
  }
}

export class Tray {
  readonly trace: Step[] = [];
  readonly throws: Throws = [];

  constructor(private readonly dice: Dice) {}

  take(about: string, count: number): number[] {
    if (count === 0) return [];
    const thrown = this.dice.throws?.[this.throws.length] ?? this.dice.more?.(count);
    if (!thrown) throw new Halt({ title: about, dice: count });
    if (thrown.length !== count) {
      throw new Halt(refuse('wrong-dice', `${about} takes ${counted(count, 'die', 'dice')}, not ${thrown.length}.`));
    }
    this.throws.push(thrown);
    return thrown;
  }

  note(about: string, outcome: string, rolls: Step['rolls'] = []): void {
    this.trace.push({ title: about, rolls, outcome });
  }
}

/** Plays a sequence as far as the dice go. The same throws always give the same result. */
export function play<Result>(dice: Dice, sequence: (tray: Tray) => Result): (Progress & { result?: Result }) | Refused {
  const tray = new Tray(dice);
  const { trace, throws } = tray;
  try {
    const result = sequence(tray);
    const spare = (dice.throws?.length ?? 0) - throws.length;
    return spare > 0
      ? refuse('wrong-dice', `It is over, with ${counted(spare, 'throw')} to spare.`)
      : { trace, throws, result };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return 'refused' in error.reason ? error.reason : { trace, throws, need: error.reason };
  }
}
