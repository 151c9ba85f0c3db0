import { findEntry } from '../../crusade/names';
import { suggest } from '../../house-rules/faults';
import { isRefused, refuse, type Refused } from '../../refusal';
import type { MissionPack } from '../pack/pack';
import { Board } from './board';
import { checkArmy, reserveFaults } from './check-army';
import { checkFact } from './check-fact';
import { inTurn, tickOf, turnOf } from './clock';
import { missionsFor, sizeOf, stageOf, STAGES, type Game, type Stage, type Step } from './game';
import { checkPicks } from './picks';
import { missingChoice } from './questions';
import { other, type Side } from './statement';

type Of<Type extends Step['type']> = Extract<Step, { type: Type }>;
type Decision = Step | Refused;

const WAITING: Readonly<Record<Stage, string>> = {
  size: 'Choose the battle size first.',
  army: 'Both armies must be mustered first.',
  mission: 'Choose the mission first.',
  attacker: 'Decide who attacks first.',
  zone: 'The Defender must choose a deployment zone first.',
  picks: 'Both players must pick their secondaries first.',
  'first-turn': 'Decide who has the first turn first.',
  battle: 'The battle has not ended.',
  ended: 'The battle has ended.',
};

/** The stage that each step needs to have reached. */
const NEEDS: Readonly<Record<Step['type'], Stage>> = {
  size: 'size',
  army: 'army',
  mission: 'mission',
  attacker: 'attacker',
  zone: 'zone',
  picks: 'picks',
  reserves: 'first-turn',
  'first-turn': 'first-turn',
  state: 'first-turn',
  undo: 'size',
  turn: 'battle',
  'turn-back': 'battle',
  end: 'first-turn',
  resume: 'ended',
};

const settled = (detail: string): Refused => refuse('step-conflict', detail);

/** The winner of a roll-off, or nothing for a tie, which is rolled again. */
export function rollOffWinner([first = 0, second = 0]: readonly number[]): Side | undefined {
  return first === second ? undefined : first > second ? 0 : 1;
}

/** A D3 from a D6. */
export const d3 = (d6: number): number => Math.ceil(d6 / 2);

function chooseSize(pack: MissionPack, game: Game, step: Of<'size'>): Decision {
  const sizes = pack.battleSizes ?? [];
  const size = findEntry(sizes, step.size);
  if (!size)
    return refuse(
      'unknown-size',
      `There is no battle size ${step.size}. ${suggest(
        step.size,
        sizes.map(({ name }) => name),
      )}`,
    );
  if (game.mission && size.id !== game.size) return settled('The battle size is settled once the mission is chosen.');
  const faults = Object.values(game.armies).flatMap((army) => checkArmy(pack, size, army).faults);
  return faults.length > 0 ? refuse('army-not-allowed', faults.join(' ')) : { ...step, size: size.id };
}

function chooseMission(pack: MissionPack, game: Game, step: Of<'mission'>): Decision {
  const missions = missionsFor(pack, game);
  const roll = step.dice && Number(step.dice.join(''));
  const rolled = missions.find((mission) => roll !== undefined && mission.roll === roll);
  const mission = step.mission === undefined ? rolled : findEntry(missions, step.mission);
  if (roll !== undefined && (!rolled || mission !== rolled)) {
    return refuse('wrong-mission', `A roll of ${roll} gives ${rolled?.name ?? 'no mission in this pack'}.`);
  }
  if (mission) return { ...step, mission: mission.id };
  const hint = suggest(
    step.mission ?? '',
    missions.map(({ name }) => name),
  );
  return refuse('unknown-mission', `Name a mission for this battle size, or roll for one. ${hint}`);
}

function rollOff(step: Of<'attacker' | 'first-turn'>): Decision {
  const winner = step.dice ? rollOffWinner(step.dice) : step.side;
  if (winner === undefined) return refuse('roll-off-tied', 'The roll-off is tied. Roll again.');
  return step.type === 'first-turn' && winner !== step.side
    ? refuse('wrong-first-turn', 'The winner of the roll-off takes the first turn.')
    : step;
}

function beginTurn(pack: MissionPack, game: Game, step: Of<'turn'>): Decision {
  // Both players may begin the same turn at once.
  if (step.number <= game.turns) return step;
  if (step.number > pack.rounds * 2) return refuse('no-more-turns', `A battle ends after ${pack.rounds} rounds.`);
  if (step.number > game.turns + 1) return settled(`Turn ${game.turns + 1} comes next.`);
  const open = missingChoice(new Board(pack, game));
  return open ? refuse('choice-missing', `One of you has yet to answer: ${open.question}`) : step;
}

function end(pack: MissionPack, game: Game, step: Of<'end'>): Decision {
  const { how, side } = step.ending;
  if ((how === 'conceded') !== (side !== undefined))
    return refuse('wrong-ending', 'Name a side only if it concedes, and always then.');
  if (how !== 'played' || game.turns === pack.rounds * 2) return step;
  return refuse('battle-unfinished', `The battle has ${pack.rounds} rounds. To stop sooner, agree to or concede.`);
}

function decide(pack: MissionPack, game: Game, step: Step): Decision {
  const turnsStated = Object.values(game.facts)
    .map(({ at }) => tickOf(game, at))
    .filter(inTurn)
    .map(turnOf);
  const begun = Object.keys({ ...game.picks, ...game.reserves, ...game.facts }).length > 0 || game.turns > 0;
  if (begun && ['size', 'army', 'mission', 'attacker', 'zone'].includes(step.type)) {
    return settled('That is settled once secondaries are picked or anything is stated.');
  }
  switch (step.type) {
    case 'size':
      return chooseSize(pack, game, step);
    case 'army': {
      const { faults } = checkArmy(pack, sizeOf(pack, game), step.army);
      return faults.length > 0 ? refuse('army-not-allowed', faults.slice(0, 10).join(' ')) : step;
    }
    case 'mission':
      return chooseMission(pack, game, step);
    case 'attacker':
      return rollOff(step);
    case 'picks': {
      if (game.picks[0] && game.picks[1]) return settled('Secondaries cannot change once they are revealed.');
      const secondaries = checkPicks(pack, step.secondaries, game.armies[step.side], game.armies[other(step.side)]);
      return isRefused(secondaries) ? secondaries : { ...step, secondaries };
    }
    case 'reserves': {
      if (game.turns > 0) return settled('Reserves are declared before the battle.');
      const faults = reserveFaults(game.armies[step.side] ?? {}, step.reserves);
      return faults.length > 0 ? refuse('reserves-not-allowed', faults.join(' ')) : step;
    }
    case 'first-turn':
      return turnsStated.length > 0 || game.turns > 1 ? settled('The first turn has been played.') : rollOff(step);
    case 'turn':
      return beginTurn(pack, game, step);
    case 'turn-back':
      if (step.number < game.turns) return settled('Only the turn in play can be taken back.');
      return turnsStated.includes(step.number) ? settled('Undo what was stated in this turn first.') : step;
    case 'state':
      return checkFact(pack, game, step.statement, step.replace) ?? step;
    case 'undo':
      return Object.hasOwn(game.facts, step.key)
        ? step
        : refuse('fact-not-found', 'That fact is not on the scorecard.');
    case 'end':
      return end(pack, game, step);
    case 'zone':
    case 'resume':
      return step;
  }
}

/** The step to record, with names, dice and defaults resolved to ids, or why it cannot be taken. */
export function decideStep(pack: MissionPack, game: Game, step: Step): Step | Refused {
  const stage = stageOf(pack, game);
  const early = STAGES.indexOf(stage) < STAGES.indexOf(NEEDS[step.type]);
  const late = stage === 'ended' && !['state', 'undo', 'resume'].includes(step.type);
  return early || late ? settled(WAITING[stage]) : decide(pack, game, step);
}
