import type { Fact } from '../pack/fact';
import type { CasualtyTest, Formula } from '../pack/measure';
import { formulasOf, rulesOf, type Rule } from '../pack/objective';
import { factIn } from '../pack/pack';
import { armyHas } from './army';
import type { Board } from './board';
import { BATTLE_END, begunIn, endOf, inTurn, SETUP, startOf, turnOf, type Tick } from './clock';
import { objectivesOf } from './game';
import { other, SIDES, type Side } from './statement';

interface Read {
  /** Whose rule it is. */
  readonly side: Side;
  readonly rule: Rule;
  readonly formula: Formula;
}

/** What the objectives in play need to be told, and when. */
export class Needs {
  private readonly reads: Read[];
  /** Facts needed whenever they can be stated, as `side:fact`. */
  private readonly always = new Set<string>();
  /** Facts needed only at the moments when a rule reads them. */
  private readonly used = new Set<string>();

  constructor(private readonly board: Board) {
    const { pack, game, mission } = board;
    this.reads = SIDES.flatMap((side) => {
      const objectives = objectivesOf(pack, game, side).map(({ objective }) => objective);
      const rules = [...objectives.flatMap(rulesOf), ...(mission?.cp ?? [])];
      const ofMission = [mission?.staysHeld, ...(mission?.removals ?? []).map(({ fact }) => fact)];
      const direct = [
        ...ofMission,
        ...objectives.flatMap(({ asks = [] }) => asks),
        ...rules.map(({ only }) => only?.fact),
      ];
      for (const fact of direct) this.need(side, fact);
      const inPlay = rules.filter((rule) => board.applies(side, rule));
      return inPlay.flatMap((rule) => formulasOf(rule).map((formula) => ({ side, rule, formula })));
    });
    for (const { side, formula } of this.reads) {
      const { fact, over, opponent, markers, destroyed } = formula;
      if (over ?? factIn(pack, fact)?.asked?.includes('setup')) this.need(opponent ? other(side) : side, fact);
      for (const id of [fact, markers?.now, markers?.notNow]) {
        if (id === undefined) continue;
        this.used.add(`${opponent ? other(side) : side}:${id}`);
        this.need(side, factIn(pack, id)?.within);
      }
      for (const named of [markers?.in, destroyed?.named, destroyed?.byNamed]) this.need(side, named);
    }
  }

  private need(side: Side, factId: string | undefined): void {
    const fact = factIn(this.board.pack, factId);
    if (!fact || this.always.has(`${side}:${fact.id}`)) return;
    this.always.add(`${side}:${fact.id}`);
    for (const linked of [fact.within, fact.clearedBy]) this.need(side, linked);
  }

  private readsAt(tick: Tick): Read[] {
    return this.reads.filter(({ side, rule }) => this.board.falls(side, tick, rule));
  }

  /** Whether the objectives use a fact at any time. */
  uses(side: Side, fact: Fact): boolean {
    return this.always.has(`${side}:${fact.id}`) || this.used.has(`${side}:${fact.id}`);
  }

  asks(side: Side, fact: Fact, tick: Tick): boolean {
    const { game } = this.board;
    if (!this.board.falls(side, tick, { when: fact.asked ?? [], rounds: fact.rounds })) return false;
    if (fact.role && (fact.role === 'attacker') !== (game.attacker === side)) return false;
    if (fact.armyHas && !armyHas(game.armies[side], fact.armyHas)) return false;
    if (fact.action && begunIn(game, side, tick) < 1) return false;
    return this.always.has(`${side}:${fact.id}`) || this.readsAt(tick).some((read) => readsNow(read, side, fact));
  }

  /** Control is stated once for the end of one turn and the start of the next, or the end of the battle. */
  asksControl(side: Side, tick: Tick): boolean {
    const { pack, game, mission } = this.board;
    const turn = turnOf(tick);
    if (!mission?.map || !inTurn(tick) || (tick === startOf(turn) && turn > 1)) return false;
    const last = turn === pack.rounds * 2 || (game.ending !== undefined && turn === game.turns);
    const next = tick === endOf(turn) ? [last ? BATTLE_END : tick + 1] : [];
    const same = [tick, ...next];
    const starting = same.find((each) => inTurn(each) && each === startOf(turnOf(each)));

    const holder = (read: Read, who: string): Side => (who === 'opponent' ? other(read.side) : read.side);
    const isRead = (when: Tick, field: 'held' | 'atStart'): boolean =>
      this.readsAt(when).some((read) => {
        const who = read.formula.markers?.[field];
        return who !== undefined && holder(read, who) === side;
      });
    const keeps = factIn(pack, mission.staysHeld);
    if (same.some((each) => isRead(each, 'held')) || (keeps && this.asks(side, keeps, tick))) return true;
    if (starting === undefined) return false;
    const contested = (pack.facts ?? []).some((fact) => fact.lostToOpponent && this.uses(other(side), fact));
    return (contested && starting > 1) || [starting + 1, starting + 2].some((each) => isRead(each, 'atStart'));
  }

  /** The tests that either side's objectives put to this side's losses. */
  testsOnLosses(side: Side, tick: Tick = SETUP): CasualtyTest[] {
    const round = Math.ceil(turnOf(tick) / 2);
    return this.reads.flatMap(({ side: reader, rule, formula: { destroyed } }) => {
      if (!destroyed || (destroyed.own ? reader : other(reader)) !== side) return [];
      if (!inTurn(tick) || destroyed.over === 'battle' || rule.when.includes('battle-end')) return destroyed;
      const wholeRound = destroyed.over === 'round' || rule.when.includes('round-end');
      const ends = wholeRound ? [endOf(round * 2 - 1), endOf(round * 2)] : [tick];
      return ends.some((end) => this.board.falls(reader, end, rule)) ? destroyed : [];
    });
  }
}

function readsNow({ side: reader, formula }: Read, side: Side, { id }: Fact): boolean {
  const { fact, opponent, markers } = formula;
  return (opponent ? other(reader) : reader) === side && [fact, markers?.now, markers?.notNow].includes(id);
}
