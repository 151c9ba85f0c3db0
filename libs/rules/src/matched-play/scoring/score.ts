import { Board } from '../game/board';
import { checkArmy } from '../game/check-army';
import { BATTLE_END, endOf, SETUP, tickOf, type Tick } from '../game/clock';
import { objectivesOf, sizeOf, type Game, type ObjectiveKind } from '../game/game';
import { other, type Side } from '../game/statement';
import { BATTLE_READY } from '../pack/fact';
import type { Objective } from '../pack/objective';
import type { MissionPack } from '../pack/pack';
import { capped, entriesFor, floored, toLines, totalOf, type Entry } from './lines';
import type { Line } from './line';

export interface SideScore {
  readonly total: number;
  readonly primary: number;
  readonly secondary: number;
  readonly extra: number;
  readonly battleReady: number;
  /** Each objective's VP after its own caps and deductions, but before the caps on its part. */
  readonly objectives: {
    readonly id: string;
    readonly name: string;
    readonly kind: ObjectiveKind;
    readonly vp: number;
  }[];
  readonly lines: Line[];
}

export interface Score {
  readonly sides: readonly [SideScore, SideScore];
  /** Once the battle has ended. */
  readonly result?: { readonly winner: Side } | { readonly draw: true };
}

/** The end of the turn in play counts once something is stated for it, or the players end the battle there. */
function ticksReached({ game, ticks }: Board): Tick[] {
  const last = endOf(game.turns);
  const finished = game.ending !== undefined && game.ending.how !== 'conceded';
  const reached = finished || last === SETUP || Object.values(game.facts).some(({ at }) => tickOf(game, at) === last);
  return ticks.filter((tick) => (tick === BATTLE_END ? game.ending !== undefined : tick < last || reached));
}

function objectiveEntries(board: Board, side: Side, ticks: Tick[], kind: ObjectiveKind, objective: Objective): Entry[] {
  const heading = { part: kind, objective: objective.id };
  const { turn, round, battle = Infinity } = objective.caps ?? {};
  const most = Math.min(battle, (kind === 'secondary' ? board.pack.caps.eachSecondary : undefined) ?? Infinity);
  const scored = objective.rules.flatMap((rule) => entriesFor(board, side, rule, ticks, heading));
  const kept = capped(capped(capped(scored, turn, 'turn', heading), round, 'round', heading), most, 'battle', heading);
  const deductions = (objective.deductions ?? [])
    .flatMap((rule) => entriesFor(board, side, rule, ticks, heading))
    .map((entry): Entry => ({
      ...entry,
      kind: entry.kind === 'score' ? 'deduction' : entry.kind,
      points: -entry.points,
    }));
  return objective.deductions ? floored([...kept, ...deductions], heading) : kept;
}

function concession({ pack, game }: Board, side: Side, fromObjectives: number, painted: number): Entry[] {
  if (game.ending?.how !== 'conceded' || pack.concession === undefined) return [];
  const [points, text] =
    game.ending.side === side
      ? [-fromObjectives - painted, 'A player who concedes scores 0']
      : [Math.max(0, pack.concession - fromObjectives), `Raised to ${pack.concession}, as the opponent conceded`];
  return points === 0 ? [] : [{ kind: 'concession', part: 'total', tick: BATTLE_END, points, text, facts: [] }];
}

function scoreSide(board: Board, side: Side): SideScore {
  const { pack, game } = board;
  const { caps } = pack;
  const ticks = ticksReached(board);
  const objectives = objectivesOf(pack, game, side).map(({ kind, objective }) => ({
    kind,
    objective,
    entries: objectiveEntries(board, side, ticks, kind, objective),
  }));
  const part = (kind: ObjectiveKind, perRound?: number, most?: number): Entry[] => {
    const heading = { part: kind };
    const entries = objectives.flatMap((each) => (each.kind === kind ? each.entries : []));
    return capped(floored(capped(entries, perRound, 'round', heading), heading), most, 'battle', heading);
  };
  const primary = part('primary', caps.primaryPerRound, caps.primary);
  const secondary = part('secondary', caps.secondaryPerRound, caps.secondary);
  const extra = part('extra');
  const won = capped([...primary, ...secondary, ...extra], caps.objectives, 'battle', { part: 'total' });

  const ready = board.at(side, BATTLE_READY, SETUP);
  const points = pack.battleReady ?? 0;
  const painted: Entry[] =
    ready?.value === true
      ? [{ kind: 'score', part: 'battle-ready', tick: SETUP, points, text: 'Battle Ready', facts: [ready.key] }]
      : [];
  const conceded = concession(board, side, totalOf(won), totalOf(painted));
  const all = capped([...painted, ...won, ...conceded], caps.total, 'battle', { part: 'total' });
  return {
    total: totalOf(all),
    primary: totalOf(primary),
    secondary: totalOf(secondary),
    extra: totalOf(extra),
    battleReady: totalOf(painted),
    objectives: objectives.map(({ kind, objective: { id, name }, entries }) => ({
      id,
      name,
      kind,
      vp: totalOf(entries),
    })),
    lines: toLines(board, all),
  };
}

/** The score so far. End-game objectives and deductions count once the battle has ended. */
export function scoreGame(pack: MissionPack, game: Game): Score {
  const board = new Board(pack, game);
  const sides = [scoreSide(board, 0), scoreSide(board, 1)] as const;
  if (!game.ending) return { sides };
  const { how, side = 0 } = game.ending;
  if (how === 'conceded') return { sides, result: { winner: other(side) } };
  const lead = sides[0].total - sides[1].total;
  return { sides, result: lead === 0 ? { draw: true } : { winner: lead > 0 ? 0 : 1 } };
}

/** The score if the battle ended with the turn in play. */
export function projectScore(pack: MissionPack, game: Game): Score {
  return scoreGame(pack, { ...game, ending: game.ending ?? { how: 'agreed' } });
}

export interface CommandPoints {
  readonly starting: number;
  readonly gained: number;
  readonly lines: Line[];
}

/** The CP that a side started with and that the mission has given it. Spending is left to the players. */
export function commandPointsOf(pack: MissionPack, game: Game, side: Side): CommandPoints {
  const board = new Board(pack, game);
  const ticks = ticksReached(board);
  const entries = (board.mission?.cp ?? []).flatMap((rule) => entriesFor(board, side, rule, ticks, { part: 'cp' }));
  const starting = checkArmy(pack, sizeOf(pack, game), game.armies[side] ?? {}).startingCp ?? 0;
  return { starting, gained: totalOf(entries), lines: toLines(board, entries) };
}
