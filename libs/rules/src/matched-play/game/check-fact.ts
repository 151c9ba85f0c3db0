import { Value } from '@sinclair/typebox/value';
import { refuse } from '../../refusal';
import { BATTLE_READY, CASUALTY, HOLDS, MARKER_MOVED } from '../pack/fact';
import { factIn, type MissionPack } from '../pack/pack';
import { Board, type Stated } from './board';
import { checkAnswer } from './check-answer';
import { checkCasualty, checkHolds, checkMove, wrongAnswer, wrongMoment, type Verdict } from './check-standard-facts';
import { BATTLE_END, inTurn, SETUP, tickOf, turnOf } from './clock';
import { applyStep, type Game } from './game';
import { Needs } from './needs';
import { keyOf, Statement, type Moment } from './statement';

export const MOST_FACTS = 1500;

function describe({ step, round = 0, turn }: Moment, { side }: Statement): string {
  if (step === 'setup' || step === 'battle-end')
    return step === 'setup' ? 'before the battle' : 'at the end of the battle';
  const part = { start: 'the start', command: 'the Command phase', end: 'the end' }[step];
  return `at ${part} of ${turn === side ? 'your' : "the opponent's"} turn in round ${round}`;
}

function checkMoment(pack: MissionPack, game: Game, { at }: Statement): Verdict {
  const tick = tickOf(game, at);
  if ([at.round, at.turn].some((part) => (part !== undefined) !== inTurn(tick))) {
    return wrongMoment('A step of a turn needs its round and whose turn it is, and no other moment has them.');
  }
  if ((at.round ?? 0) > pack.rounds) return refuse('outside-its-round', `A battle has only ${pack.rounds} rounds.`);
  if (tick === BATTLE_END && !game.ending) return refuse('outside-its-round', 'The battle has not ended.');
  if (!inTurn(tick) || turnOf(tick) <= game.turns) return undefined;
  return refuse('outside-its-round', `That turn of round ${at.round ?? 1} has not begun.`);
}

function checkStated(board: Board, stated: Stated): Verdict {
  const { pack } = board;
  const fact = factIn(pack, stated.fact);
  const hasSubject = fact?.type === 'cards' || [CASUALTY, MARKER_MOVED].includes(stated.fact);
  if (hasSubject !== Boolean(stated.subject?.trim()) || (!hasSubject && stated.subject !== undefined)) {
    return refuse(
      'wrong-subject',
      hasSubject ? 'Say which card, casualty or marker this is.' : 'This fact has no subject.',
    );
  }
  if (stated.fact === HOLDS) return checkHolds(board, stated);
  if (stated.fact === CASUALTY) return checkCasualty(board, stated);
  if (stated.fact === MARKER_MOVED) return checkMove(board, stated);
  if (stated.fact === BATTLE_READY && pack.battleReady) {
    if (stated.tick !== SETUP) return wrongMoment('Battle Ready is stated for before the battle.');
    return typeof stated.value === 'boolean' ? undefined : wrongAnswer('yes or no');
  }
  if (!fact) return refuse('unknown-fact', `${pack.name} has no fact called ${stated.fact}.`);
  const needs = new Needs(board);
  if (!needs.uses(stated.side, fact))
    return refuse('fact-not-needed', `None of this side's objectives asks: ${fact.question}`);
  if (!needs.asks(stated.side, fact, stated.tick)) {
    return refuse('outside-its-round', `This does not count ${describe(stated.at, stated)}: ${fact.question}`);
  }
  return checkAnswer(board, fact, stated);
}

/**
 * Why a statement cannot be true, if it cannot. Another answer under the same key is kept unless `replace` is set, so
 * that two players who answer at once never lose an answer unawares.
 */
export function checkFact(pack: MissionPack, game: Game, statement: Statement, replace = false): Verdict {
  if (!Value.Check(Statement, statement)) return refuse('wrong-answer', 'That is not a well-formed answer.');
  const key = keyOf(statement);
  const earlier = game.facts[key];
  if (earlier && !replace && !Value.Equal(earlier, statement)) {
    return refuse('fact-conflict', 'This has been answered differently. Look at that answer before you replace it.');
  }
  if (!earlier && Object.keys(game.facts).length >= MOST_FACTS) {
    return refuse('too-many-facts', `A game holds at most ${MOST_FACTS} facts.`);
  }
  const board = new Board(pack, applyStep(game, { type: 'state', statement }));
  return (
    checkMoment(pack, game, statement) ?? checkStated(board, { ...statement, key, tick: tickOf(game, statement.at) })
  );
}

/** Facts that an undo or a changed answer has left impossible or unused. Show them before the scorecard is closed. */
export function doubtfulFacts(pack: MissionPack, game: Game): { key: string; detail: string }[] {
  const board = new Board(pack, game);
  return Object.entries(game.facts).flatMap(([key, statement]) => {
    const stated = { ...statement, key, tick: tickOf(game, statement.at) };
    const refusal = checkMoment(pack, game, statement) ?? checkStated(board, stated);
    return refusal ? { key, detail: refusal.refused.detail } : [];
  });
}
