import type { Dependant, DiceEvent, ForceBattle, ProgressionEvent, RollSubject } from '@warledger/contracts';
import type { Commit } from '@warledger/ledger';
import { applyChange, emptyBooks, isBookChange, type Books, type Die, type RollProof } from '@warledger/rules';
import type { ForceInput } from './inputs';

export type ForceEvent = ProgressionEvent | DiceEvent;
export type ForceCommit = Commit<ForceEvent, ForceInput>;

type Bare<Event> = Event extends ForceEvent
  ? { type: Event['type']; data: Omit<Event['data'], 'forceId'> & { forceId?: string } }
  : never;
/** An event before it is stamped with its force, battle and ruling. */
export type Fact = Bare<ForceEvent>;

export interface HonourRoll {
  rollId: string;
  unitId: string;
  on: RollSubject;
  purpose: string;
  commitment?: string;
  seedDigest?: string;
  dice?: Die[];
  results?: string[][];
  proof?: RollProof;
  witness?: string;
  /** The honours that were taken with it. */
  choiceIds: string[];
}

export interface ForceState {
  forceId: string;
  seasonId: string;
  memberId: string;
  books: Books;
  battles: ForceBattle[];
  rolls: HonourRoll[];
  /** The refit that roster has yet to answer, and the positions of the inputs held back meanwhile. */
  refit?: Extract<Fact, { type: 'RefitOrdered' }>['data'] & { deferred: number[] };
  /** Choices that a correction has revoked or let stand. */
  dependants: Dependant[];
  retracted: string[];
  /** Each time that it took the late joiner's grant. All but one have been undone. */
  lateGrants?: string[];
}

export const noForce: ForceState = {
  forceId: '',
  seasonId: '',
  memberId: '',
  books: emptyBooks('', ''),
  battles: [],
  rolls: [],
  dependants: [],
  retracted: [],
};

export function isUndone(state: ForceState, choiceId: string): boolean {
  return (
    state.retracted.includes(choiceId) ||
    state.dependants.some((each) => each.choiceId === choiceId && each.outcome === 'revoked')
  );
}

function withRoll(state: ForceState, rollId: string | undefined, change: (roll: HonourRoll) => HonourRoll): ForceState {
  return { ...state, rolls: state.rolls.map((roll) => (roll.rollId === rollId ? change(roll) : roll)) };
}

export function evolve(state: ForceState, event: Fact): ForceState {
  if (isBookChange(event)) return { ...state, books: applyChange(state.books, event) };
  switch (event.type) {
    case 'CrusadeRecordUpdated': {
      const { forceId = state.forceId, seasonId, memberId, name, faction } = event.data;
      return { ...state, forceId, seasonId, memberId, books: { ...state.books, name, faction } };
    }
    case 'BattleRecorded': {
      const { battle } = event.data;
      return { ...state, battles: [...state.battles.filter(({ battleId }) => battleId !== battle.battleId), battle] };
    }
    case 'LateGrantTaken':
      return { ...state, lateGrants: [...(state.lateGrants ?? []), event.data.choiceId] };
    case 'RefitOrdered':
      return { ...state, refit: { ...event.data, deferred: [] } };
    case 'UpdateDeferred':
      return state.refit
        ? { ...state, refit: { ...state.refit, deferred: [...state.refit.deferred, event.data.position] } }
        : state;
    case 'RequisitionBought':
    case 'RequisitionRefunded': {
      const { refit, ...settled } = state;
      return settled;
    }
    case 'HonourRollOpened':
    case 'HonourRolled': {
      const { forceId, ...roll } = event.data;
      if (state.rolls.some(({ rollId }) => rollId === roll.rollId)) {
        return withRoll(state, roll.rollId, (before) => ({ ...before, ...roll }));
      }
      return {
        ...state,
        rolls: [...state.rolls.filter(({ purpose }) => purpose !== roll.purpose), { ...roll, choiceIds: [] }],
      };
    }
    case 'DiceCommitted':
      return withRoll(state, state.rolls.at(-1)?.rollId, (roll) => ({ ...roll, commitment: event.data.commitment }));
    case 'DiceRolled': {
      const { proof } = event.data;
      return {
        ...state,
        rolls: state.rolls.map((roll) => (roll.purpose === proof.purpose ? { ...roll, proof } : roll)),
      };
    }
    case 'SecretsLapsed':
      return { ...state, rolls: state.rolls.filter(({ dice }) => dice) };
    case 'HonourRollWitnessed':
      return withRoll(state, event.data.rollId, (roll) => ({ ...roll, witness: event.data.witness }));
    case 'HonourChosen':
      return withRoll(state, event.data.rollId, (roll) => ({
        ...roll,
        choiceIds: [...roll.choiceIds, event.data.choiceId],
      }));
    case 'CardsCorrected': {
      const { dependants, retracted } = event.data;
      const touched = new Set([retracted, ...dependants.map(({ choiceId }) => choiceId)]);
      return {
        ...state,
        dependants: [
          ...state.dependants.filter(({ choiceId }) => !touched.has(choiceId)),
          ...dependants.filter(({ outcome }) => outcome !== 'reinstated'),
        ],
        retracted: retracted ? [...state.retracted, retracted] : state.retracted,
      };
    }
    default:
      return state;
  }
}

export function evolveAll(state: ForceState, events: readonly Fact[]): ForceState {
  return events.reduce(evolve, state);
}
