import type { Timing } from '../pack/parts';
import type { Game } from './game';
import { other, type Moment, type Side } from './statement';

/** Moments in order, as numbers: 0 before the battle, three for each turn, and one after them all. */
export type Tick = number;
export const SETUP: Tick = 0;
export const BATTLE_END: Tick = 999;

const STEPS = ['start', 'command', 'end'] as const;

export const inTurn = (tick: Tick): boolean => tick !== SETUP && tick !== BATTLE_END;
export const turnOf = (tick: Tick): number => Math.ceil(tick / 3);
export const roundOf = (tick: Tick): number => Math.ceil(tick / 6);
export const startOf = (turn: number): Tick => turn * 3 - 2;
export const endOf = (turn: number): Tick => turn * 3;
export const ticksOf = (turn: number): Tick[] => [startOf(turn), startOf(turn) + 1, endOf(turn)];

/** The round of a turn, counted from 1, and whose turn it is. */
export function turnAt(game: Game, number: number): { round: number; side: Side } {
  const { first = 0 } = game;
  return { round: Math.ceil(number / 2), side: number % 2 === 1 ? first : other(first) };
}

export function momentAt(game: Game, tick: Tick): Moment {
  if (!inTurn(tick)) return { step: tick === SETUP ? 'setup' : 'battle-end' };
  const { round, side } = turnAt(game, turnOf(tick));
  return { step: STEPS[(tick - 1) % 3] ?? 'end', round, turn: side };
}

export function tickOf(game: Game, { step, round = 1, turn }: Moment): Tick {
  if (step === 'setup' || step === 'battle-end') return step === 'setup' ? SETUP : BATTLE_END;
  return startOf(round * 2 - (turn === (game.first ?? 0) ? 1 : 0)) + STEPS.indexOf(step);
}

export interface Schedule {
  readonly when: readonly Timing[];
  readonly rounds?: readonly number[] | undefined;
}

/** Whether a moment is one of a schedule's, for a side, in a game of so many rounds. */
export function falls(game: Game, lastRound: number, side: Side, tick: Tick, { when, rounds }: Schedule): boolean {
  const { step, round, turn } = momentAt(game, tick);
  if (round === undefined) return when.some((timing) => timing === step);
  if (rounds && !rounds.includes(round)) return false;
  const [own, second] = [turn === side, turnOf(tick) % 2 === 0];
  const timings: Readonly<Record<Timing, boolean>> = {
    setup: false,
    round: step === 'start' && !second,
    'turn-start': step === 'start' && own,
    'any-turn-start': step === 'start',
    command: step === 'command' && own,
    'command-or-final': own && step === (second && round === lastRound ? 'end' : 'command'),
    'turn-end': step === 'end' && own,
    'enemy-turn-end': step === 'end' && !own,
    'any-turn-end': step === 'end',
    'round-end': step === 'end' && second,
    'battle-end': false,
  };
  return when.some((timing) => timings[timing]);
}

/** The turn in which a side began an action that it completed at this moment. Below 1, there was none. */
export function begunIn(game: Game, side: Side, tick: Tick): number {
  if (tick === BATTLE_END) return turnAt(game, game.turns).side === side ? game.turns : game.turns - 1;
  return tick === endOf(turnOf(tick)) ? turnOf(tick) : turnOf(tick) - 2;
}
