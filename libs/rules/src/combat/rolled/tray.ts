import { d6sFor, reroll, totalOf, writeExpression, type Dice } from '../../dice';
import { isRefused, refuse, type Refused } from '../../refusal';
import type { Test } from '../batch';
import type { AttackRules } from '../packs/pack';
import type { CommandReroll, Throw } from './sequence';
import type { Need, Step, StepKind, TracedRoll } from './trace';

const BY_TARGET: readonly StepKind[] = ['save', 'feel-no-pain', 'hazard'];
const COMMANDABLE: readonly StepKind[] = ['attacks', 'hit', 'wound', 'save', 'damage', 'hazard'];

export type About = Omit<Step, 'rolls'>;

/** Unwinds a sequence that can go no further. */
export class Halt extends Error {
  constructor(readonly reason: Need | Refused) {
    super('The sequence cannot go on');
  }
}

function accepted<Value>(value: Value | Refused): Value {
  if (isRefused(value)) throw new Halt(value);
  return value;
}

export const rollerOf = (kind: StepKind): Need['by'] => (BY_TARGET.includes(kind) ? 'target' : 'attacker');

/** Hands a sequence its dice, first those recorded and then any from `more`, and keeps the trace. */
export class Tray {
  readonly trace: Step[] = [];
  readonly used: Throw[] = [];
  /** The step that the last throw was for. */
  latest: number | undefined;

  constructor(
    private readonly rules: AttackRules,
    private readonly recorded: readonly Throw[],
    private readonly more?: Iterator<number, unknown>,
  ) {}

  note(about: About): Step {
    const step = { ...about, rolls: [] };
    this.trace.push(step);
    return step;
  }

  /** Throws so many rolls of so many dice each, and re-rolls single dice below `keepsFrom`. */
  roll(about: About, rolls: number, each: number = 1, keepsFrom: number = 1): Step {
    if (rolls === 0) return this.note(about);
    const { dice, commandReroll } = this.take(about, rolls * each);
    const step = this.note(about);
    this.latest = this.trace.length - 1;
    for (let at = 0; at < dice.length; at += each) step.rolls.push({ dice: dice.slice(at, at + each) });
    if (commandReroll) this.command(step, commandReroll);

    const again = keepsFrom > 1 ? step.rolls.filter((roll) => !roll.first && faceOf(roll) < keepsFrom) : [];
    if (again.length === 0) return step;
    const second = this.take(about, again.length, true);
    again.forEach((roll, at) => Object.assign(roll, accepted(reroll(roll, second.dice.slice(at, at + 1)))));
    if (second.commandReroll) this.command(step, second.commandReroll);
    return step;
  }

  /** Single dice against a test. The step's total is the successes, criticals included. */
  test(
    about: About,
    count: number,
    { needs, criticalOn, keepsFrom = 1 }: Pick<Test, 'needs'> & Partial<Test>,
  ): { step: Step; passed: number; criticals: number } {
    const step = this.roll({ ...about, needs, ...(criticalOn && { criticalOn }) }, count, 1, keepsFrom);
    let [passed, criticals] = [0, 0];
    for (const roll of step.rolls) {
      const face = faceOf(roll);
      roll.result = face < needs ? 'fail' : face < (criticalOn ?? Infinity) ? 'success' : 'critical';
      if (roll.result !== 'fail') passed++;
      if (roll.result === 'critical') criticals++;
    }
    step.total = passed;
    return { step, passed, criticals };
  }

  /** Rolls an expression so many times. The step's total is their sum. */
  add(about: About, times: number, dice: Dice): Step & { total: number } {
    if (dice.count === 0) return Object.assign(this.note(about), { total: times * dice.plus });
    const step = this.roll({ ...about, expression: writeExpression(dice) }, times, d6sFor(dice));
    for (const roll of step.rolls) roll.total = totalOf(dice, roll.dice);
    return Object.assign(step, { total: step.rolls.reduce((sum, { total = 0 }) => sum + total, 0) });
  }

  private take(about: About, count: number, again?: true): Throw {
    const thrown = this.recorded[this.used.length] ?? this.draw(count);
    if (!thrown) {
      const { total, automatic, mortal, woundsLeft, ...subject } = about;
      throw new Halt({ ...subject, dice: count, by: rollerOf(about.kind), ...(again && { reroll: true }) });
    }
    if (thrown.dice.length !== count) {
      throw new Halt(
        refuse('wrong-dice', `This roll takes ${count} ${count === 1 ? 'die' : 'dice'}, not ${thrown.dice.length}.`),
      );
    }
    this.used.push(thrown);
    return thrown;
  }

  private draw(count: number): Throw | undefined {
    const dice: number[] = [];
    while (dice.length < count) {
      const next = this.more?.next();
      if (!next || next.done) return undefined;
      dice.push(next.value);
    }
    return { dice };
  }

  private command({ kind, rolls, noRerolls }: Step, { roll: index, die, dice }: CommandReroll): void {
    const roll = rolls[index];
    const no = (code: string, detail: string): Halt => new Halt(refuse(code, detail));
    if (!COMMANDABLE.includes(kind)) {
      throw no('re-roll-barred', 'Command Re-roll is for attacks, hit, wound, save, damage and hazard rolls.');
    }
    if (noRerolls) throw no('re-roll-barred', 'Hit rolls cannot be re-rolled in snap or indirect shooting.');
    if (!roll) throw no('wrong-dice', `That step has no roll number ${index + 1}.`);
    const oneDie = this.rules.commandReroll === 'one-die';
    if (roll.dice.length > 1 && oneDie !== (die !== undefined)) {
      throw no(
        'wrong-dice',
        oneDie ? 'Command Re-roll takes one die of that roll: say which.' : 'That roll is re-rolled whole.',
      );
    }
    Object.assign(roll, accepted(reroll(roll, dice, die)), { commanded: true });
  }
}

export function faceOf({ dice }: TracedRoll): number {
  return dice[0] ?? 0;
}
