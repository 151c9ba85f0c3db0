import { isRefused } from '../../refusal';
import { applyStep, decideStep, NEW_GAME, nephilim9e, scoreGame, stageOf } from '..';
import type { Answer, Army, Casualty, Game, MissionPack, Moment, Side, Statement, Step } from '..';

/** `2` ends side 0's turn of round 2, and `2s` and `2c` are its start and Command phase. `2e` is side 1's turn. */
export type When = number | string;

export function at(when: When): Moment {
  if (when === 'setup' || when === 'battle-end') return { step: when };
  const text = String(when);
  const step = text.includes('s') ? 'start' : text.includes('c') ? 'command' : 'end';
  return { step, round: parseInt(text), turn: text.includes('e') ? 1 : 0 };
}

export const END = 'battle-end';
export const say = (when: When, fact: string, value: Answer = true, side: Side = 0): Statement => ({
  fact,
  side,
  at: at(when),
  value,
});
export const hold = (when: When, markers: string, side: Side = 0) => say(when, 'holds', [...markers], side);
export const mark = (when: When, fact: string, markers: string, side: Side = 0) => say(when, fact, [...markers], side);
export const name = (fact: string, ...units: string[]) => say('setup', fact, units);
export const everyRound = (each: (round: number) => Statement | Statement[]) => [1, 2, 3, 4, 5].flatMap(each);

let serial = 0;
/** An enemy casualty. `victim` and `killer` are keywords, with commas between. */
export function kill(
  when: When,
  cause: Casualty['cause'] = 'ranged',
  victim = '',
  killer = '',
  more: Partial<Casualty> = {},
): Statement {
  const subject = `casualty-${++serial}`;
  const keywords = victim ? victim.split(',') : [];
  const by = killer ? { by: { keywords: killer.split(',') } } : {};
  return { ...say(when, 'casualty', { unit: subject, cause, keywords, ...by, ...more }, 1), subject };
}
export const lose = (...args: Parameters<typeof kill>): Statement => ({ ...kill(...args), side: 0 });
export const tagged = (when: When, cause: Casualty['cause'], ...tags: string[]) => kill(when, cause, '', '', { tags });
export const times = (count: number, each: () => Statement) => Array.from({ length: count }, each);

/** A game that is played only by steps that the rules accept. */
export class Table {
  game: Game = NEW_GAME;

  constructor(readonly pack: MissionPack = nephilim9e) {}

  do(...steps: Step[]) {
    for (const step of steps) {
      const decided = decideStep(this.pack, this.game, step);
      if (isRefused(decided))
        throw new Error(`${decided.refused.code}: ${decided.refused.detail} ${JSON.stringify(step)}`);
      this.game = applyStep(this.game, decided);
    }
    return this;
  }

  /** The refusal's code and sentence, or nothing if the step would be taken. */
  refusal(step: Step | Statement) {
    const decided = decideStep(this.pack, this.game, 'type' in step ? step : { type: 'state', statement: step });
    return isRefused(decided) ? `${decided.refused.code}: ${decided.refused.detail}` : undefined;
  }

  state(...statements: Statement[]) {
    return this.do(...statements.map((statement): Step => ({ type: 'state', statement })));
  }

  /** Side 0 is player A, attacks and goes first. */
  setUp(missionId: string, secondaries: string[] = [], army: Army = {}, enemy: Army = { includes: ['Psyker'] }) {
    const { size = '' } = this.pack.missions.find(({ id }) => id === missionId)!;
    const steps: Record<string, Step[]> = {
      size: [{ type: 'size', size }],
      army: [
        { type: 'army', side: 0, army },
        { type: 'army', side: 1, army: enemy },
      ],
      mission: [{ type: 'mission', mission: missionId }],
      attacker: [{ type: 'attacker', side: 0 }],
      zone: [{ type: 'zone', zone: 'b' }],
      picks: [
        { type: 'picks', side: 0, secondaries },
        { type: 'picks', side: 1, secondaries: [] },
      ],
      'first-turn': [{ type: 'first-turn', side: 0 }],
    };
    while (stageOf(this.pack, this.game) !== 'battle') this.do(...steps[stageOf(this.pack, this.game)]!);
    return this;
  }

  /** Plays up to a turn, stating each fact in its own. */
  playTo(last: number, facts: Statement[] = []) {
    this.state(...facts.filter((fact) => fact.at.step === 'setup'));
    for (let number = this.game.turns + 1; number <= last; number++) {
      this.do({ type: 'turn', number });
      this.state(...facts.filter(({ at }) => at.round === Math.ceil(number / 2) && at.turn === (number + 1) % 2));
    }
    return this;
  }

  play(facts: Statement[]) {
    this.playTo(this.pack.rounds * 2, facts).do({ type: 'end', ending: { how: 'played' } });
    return this.state(...facts.filter((fact) => fact.at.step === END));
  }

  score(side: Side = 0) {
    return scoreGame(this.pack, this.game).sides[side];
  }

  vp(objective: string, side: Side = 0) {
    return this.score(side).objectives.find(({ id }) => id === objective)!.vp;
  }
}

/** A game with this secondary. In Conversion, marker 1 is yours, 2 is the enemy's, and 3 to 5 are in no man's land. */
export function withSecondary(id: string, mission = 'conversion', army: Army = {}, enemy?: Army) {
  const all = nephilim9e.secondaries!;
  const { category, faction } = all.find((secondary) => secondary.id === id)!;
  const others = all.filter((each) => nephilim9e.picks!.defaults.includes(each.id) && each.category !== category);
  const picks = [id, ...others.slice(0, 2).map((each) => each.id)];
  return new Table().setUp(mission, picks, { factions: faction ? [faction] : [], ...army }, enemy);
}

/** The objective, the VP worked out from its rules, and what happened. */
export type Case = [id: string, vp: number, ...facts: (Statement | Statement[])[]];
