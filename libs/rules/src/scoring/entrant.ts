import { opponentsOf } from './elo';
import { TALLIES, tallyOf, type ScoredSide, type Tally } from './score';
import type { Adjustable, Bands } from './tie-breaks';

export interface TableSide extends ScoredSide {
  readonly team?: number;
  readonly guest?: true;
}

export interface TableScore {
  readonly playedAt: string;
  /** Orders battles that were played at the same time. */
  readonly confirmation: number;
  readonly walkover?: 'bye' | 'forfeit';
  readonly elo: { readonly start: number; readonly k: number };
  readonly sides: readonly TableSide[];
}

/** One force's part in a battle, with its rating beforehand and what the battle added to it. */
export interface RatedGame {
  readonly battleId: string;
  readonly score: TableScore;
  readonly side: TableSide;
  readonly rating: number;
  readonly change: number;
}

/** A force's running totals in a season's table. */
export interface Entrant {
  readonly start: number;
  readonly tally: Tally;
  /** Bonuses less penalties. */
  readonly adjusted: Record<Adjustable, number>;
  readonly opponents: Map<string, { readonly games: number; readonly wins: number }>;
  /** Its battles that are rated so far, in order of play. */
  readonly games: RatedGame[];
}

export function newEntrant(start: number): Entrant {
  const adjusted = { campaignPoints: 0, record: 0, vp: 0, twentyNil: 0 };
  return { start, tally: tallyOf(), adjusted, opponents: new Map(), games: [] };
}

export function copyOfEntrant({ start, tally, adjusted, opponents, games }: Entrant): Entrant {
  return { start, tally: { ...tally }, adjusted: { ...adjusted }, opponents: new Map(opponents), games: [...games] };
}

/** A guest has no standing. */
export const sidesWithStanding = ({ sides }: TableScore): TableSide[] => sides.filter(({ guest }) => !guest);

export const winRecord = ({ wins, draws }: Pick<Tally, 'wins' | 'draws'>): number => wins + draws / 2;

/** What a side adds to its row. A season's own bands score every game that was played anew. */
export function worthOf(side: TableSide, { walkover }: TableScore, bands: Bands | undefined): Tally {
  if (!bands || walkover) return tallyOf(side);
  const band = bands.findLast(({ minDifference }) => minDifference <= Math.abs(side.vp - side.vpAgainst));
  return { ...tallyOf(side), twentyNil: (side.vp >= side.vpAgainst ? band?.higher : band?.lower) ?? 0 };
}

/** Adds a side to its force's totals or, with a sign of -1, takes it out again. */
export function countSide(
  { tally, opponents }: Entrant,
  side: TableSide,
  score: TableScore,
  bands: Bands | undefined,
  sign: 1 | -1,
): void {
  const added = worthOf(side, score, bands);
  for (const figure of TALLIES) tally[figure] += sign * added[figure];
  for (const { forceId, outcome } of opponentsOf(side, sidesWithStanding(score))) {
    const { games = 0, wins = 0 } = opponents.get(forceId) ?? {};
    const beat = Number(side.outcome === 'win' && outcome !== 'win');
    if (games + sign === 0) opponents.delete(forceId);
    else opponents.set(forceId, { games: games + sign, wins: wins + sign * beat });
  }
}

export function ratingOf({ start, games }: Entrant): number {
  const last = games.at(-1);
  return last ? last.rating + last.change : start;
}
