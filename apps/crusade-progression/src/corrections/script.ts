import { isDeepStrictEqual } from 'node:util';
import { cardOf, Unit, type Die, type FiledSide } from '@warledger/rules';
import type { BattleNews, ForceInput, InputData, RosterChange } from '../force/inputs';
import { evolveAll, noForce, type ForceEvent, type ForceState } from '../force/state';

type Of<T extends ForceInput['type']> = Extract<ForceInput, { type: T }>;

/** Something that a player or an organiser chose to do, and that the rules could have refused. */
export type Choice =
  | Of<'BuyRequisition' | 'MakeGrant' | 'TakeLateGrant' | 'MoveCounter' | 'SetBadge' | 'SettleSetback'>
  | { type: 'TakeHonour'; data: InputData<'TakeHonour'> & { dice?: Die[] } };

export type Step = Choice | Of<'FollowRoster' | 'RecordBattle'>;

export function isChoice(step: Step): step is Choice {
  return 'choiceId' in step.data;
}

/** A force's season as it is now held to have been played. */
export interface Script {
  readonly steps: Step[];
  /** The choices let stand, by the battle or retraction that they hang on. A battle's latest ruling has the last word. */
  readonly letStand: ReadonlyMap<string, readonly string[]>;
  /** By battle, the force's side before any ruling. */
  readonly firstFiled: Map<string, FiledSide>;
}

export type Correction = Of<'ApplyRuling' | 'Retract'>;

/** Keeps of a changed unit only what changed, so that a later renaming cannot bring back a revoked refit. */
function narrowed(state: ForceState, change: RosterChange): RosterChange {
  if (change.kind === 'repriced') {
    // A new price is replayed as the step that it was, because the correction may have changed the unit's size.
    const priced = cardOf(state.books, change.unitId);
    return priced ? { ...change, by: change.points - priced.points } : change;
  }
  const card = change.kind === 'changed' && cardOf(state.books, change.unitId);
  if (!card || change.only) return change;
  const fields = Object.keys(Unit.properties) as (keyof Unit)[];
  return { ...change, only: fields.filter((field) => !isDeepStrictEqual(card[field], change.unit[field])) };
}

/** A ruling changes what a battle was, and leaves it where it was in the order of things. */
function ruled(
  steps: readonly Step[],
  { battleId, side, held, result, unrewarded, forceId, rules }: InputData<'ApplyRuling'>,
): Step[] {
  const seen = { side: false, result: false };
  const overCap =
    unrewarded ??
    steps.some((step) => step.type === 'RecordBattle' && step.data.battleId === battleId && step.data.unrewarded);
  const restate = (had: { side: boolean; result: boolean }): BattleNews => ({
    battleId,
    ...(overCap && { unrewarded: true }),
    ...(had.side && { side, held }),
    ...(had.result && { result }),
  });
  const edited = steps.map((step): Step => {
    if (step.type !== 'RecordBattle' || step.data.battleId !== battleId) return step;
    // A field stays, even when emptied, to keep its place should the ruling be reversed.
    const had = { side: 'side' in step.data, result: 'result' in step.data };
    seen.side ||= had.side;
    seen.result ||= had.result;
    return { ...step, data: { forceId, rules: step.data.rules, ...restate(had) } };
  });
  const unseen = { side: !seen.side && side !== undefined, result: !seen.result && result !== undefined };
  if (!unseen.side && !unseen.result) return edited;
  return [...edited, { type: 'RecordBattle', data: { forceId, rules, ...restate(unseen) } }];
}

export function corrected(script: Script, { type, data }: Correction): Script {
  const steps = type === 'Retract' ? without(script.steps, data.choiceId) : ruled(script.steps, data);
  return {
    ...script,
    steps,
    letStand: new Map([...script.letStand, [type === 'Retract' ? data.choiceId : data.battleId, data.letStand]]),
  };
}

function without(steps: readonly Step[], choiceId: string): Step[] {
  return steps.filter((step) => !isChoice(step) || step.data.choiceId !== choiceId);
}

export interface Recorded {
  readonly input: ForceInput;
  readonly events: readonly ForceEvent[];
}

/** The step that a commit recorded, if it recorded one. */
export function stepOf({ input, events }: Recorded): Step | undefined {
  switch (input.type) {
    case 'TakeHonour': {
      // The dice are as they fell, so the honour is replayed by the name that they gave.
      const choice = events.find((event) => event.type === 'HonourChosen')?.data.choice ?? input.data.choice;
      const dice = events.find((event) => event.type === 'HonourGained')?.data.dice;
      return { type: input.type, data: { ...input.data, choice, dice } };
    }
    case 'FollowRoster':
    case 'RecordBattle':
    case 'BuyRequisition':
    case 'MakeGrant':
    case 'TakeLateGrant':
    case 'MoveCounter':
    case 'SetBadge':
    case 'SettleSetback':
      return input;
    default:
      return undefined;
  }
}

/** Reads a stream's recorded inputs, with every correction among them applied. */
export function scriptOf(history: readonly Recorded[]): Script {
  let script: Script = { steps: [], letStand: new Map(), firstFiled: new Map() };
  let state = noForce;
  for (const { input, events } of history) {
    const step = stepOf({ input, events });
    if (step?.type === 'FollowRoster') {
      script.steps.push({
        ...step,
        data: { ...step.data, changes: step.data.changes.map((change) => narrowed(state, change)) },
      });
    } else if (step) script.steps.push(step);
    if (step?.type === 'RecordBattle' && step.data.side) script.firstFiled.set(step.data.battleId, step.data.side);
    if (input.type === 'ApplyRuling' || input.type === 'Retract') script = corrected(script, input);
    if (input.type === 'SettleRefit' && events.some(({ type }) => type === 'RequisitionRefunded')) {
      script = { ...script, steps: without(script.steps, input.data.choiceId) };
    }
    state = evolveAll(state, events);
  }
  return script;
}
