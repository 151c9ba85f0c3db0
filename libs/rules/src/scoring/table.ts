import { ratingChange } from './elo';
import { TALLIES, tallyOf, type ScoredSide, type Tally } from './score';

export interface TableScore {
  readonly playedAt: string;
  /** Orders battles that were played at the same time. */
  readonly confirmation: number;
  readonly elo: { readonly start: number; readonly k: number };
  readonly sides: readonly ScoredSide[];
}

export interface RankedRow extends Tally {
  readonly forceId: string;
  readonly rank: number;
  readonly elo: number;
}

/** One force's part in a battle, with its rating beforehand and what the battle added to it. */
export interface RatedGame {
  readonly battleId: string;
  readonly score: TableScore;
  readonly side: ScoredSide;
  readonly rating: number;
  readonly change: number;
}

interface Battle {
  readonly battleId: string;
  readonly time: number;
  readonly score: TableScore;
}

interface Entrant {
  readonly start: number;
  readonly tally: Tally;
  /** Its battles that are rated so far, in order of play. */
  readonly games: RatedGame[];
}

function inOrderOfPlay(a: Battle, b: Battle): number {
  return a.time - b.time || a.score.confirmation - b.score.confirmation || a.battleId.localeCompare(b.battleId);
}

function byMerit(a: Tally, b: Tally): number {
  return (
    b.campaignPoints - a.campaignPoints ||
    b.wins - a.wins ||
    b.twentyNil - a.twentyNil ||
    b.vp - b.vpAgainst - (a.vp - a.vpAgainst) ||
    b.vp - a.vp
  );
}

function ratingOf({ start, games }: Entrant): number {
  const last = games.at(-1);
  return last ? last.rating + last.change : start;
}

/**
 * A season's standings. Ratings follow the order of play, so a change unwinds the battles after it, and the next read
 * rates them again. A result later than all others unwinds nothing.
 */
export class SeasonTable {
  private readonly entrants = new Map<string, Entrant>();
  private battles: Battle[] = [];
  private byId = new Map<string, Battle>();
  /** How many of `battles` are rated. */
  private rated = 0;
  private ranked: readonly RankedRow[] | undefined;

  enter(forceId: string, rating: number): void {
    this.entrant(forceId, rating);
  }

  /** Says how a battle now stands. Without a score it counts for nothing. */
  set(battleId: string, score: TableScore | undefined): void {
    const earlier = this.byId.get(battleId);
    if (earlier) {
      this.battles.splice(this.unwindTo(earlier), 1);
      this.byId.delete(battleId);
      this.count(earlier.score, -1);
    }
    if (!score) return;
    const battle = { battleId, time: Date.parse(score.playedAt), score };
    this.battles.splice(this.unwindTo(battle), 0, battle);
    this.byId.set(battleId, battle);
    this.count(score, 1);
  }

  /** Best first. Forces that are level share a rank, and stay in the order in which they entered. */
  rows(): readonly RankedRow[] {
    return (this.ranked ??= this.rank());
  }

  gamesOf(forceId: string): readonly RatedGame[] {
    this.rate();
    return this.entrants.get(forceId)?.games ?? [];
  }

  copy(): SeasonTable {
    const copy = new SeasonTable();
    for (const [forceId, { start, tally, games }] of this.entrants) {
      copy.entrants.set(forceId, { start, tally: { ...tally }, games: [...games] });
    }
    copy.battles = [...this.battles];
    copy.byId = new Map(this.byId);
    copy.rated = this.rated;
    return copy;
  }

  private entrant(forceId: string, start: number): Entrant {
    const known = this.entrants.get(forceId);
    if (known) return known;
    const entrant = { start, tally: tallyOf(), games: [] };
    this.entrants.set(forceId, entrant);
    this.ranked = undefined;
    return entrant;
  }

  private count({ sides, elo }: TableScore, sign: 1 | -1): void {
    for (const side of sides) {
      const { tally } = this.entrant(side.forceId, elo.start);
      const added = tallyOf(side);
      for (const figure of TALLIES) tally[figure] += sign * added[figure];
    }
    this.ranked = undefined;
  }

  /** Finds the battle's place in the order of play, and takes back every rating from there on. */
  private unwindTo(battle: Battle): number {
    let [place, end] = [0, this.battles.length];
    while (place < end) {
      const middle = (place + end) >>> 1;
      if (inOrderOfPlay(this.battles[middle] ?? battle, battle) < 0) place = middle + 1;
      else end = middle;
    }
    for (const { score } of this.battles.slice(place, this.rated)) {
      for (const { forceId } of score.sides) this.entrants.get(forceId)?.games.pop();
    }
    this.rated = Math.min(this.rated, place);
    return place;
  }

  private rate(): void {
    for (const { battleId, score } of this.battles.slice(this.rated)) {
      const sides = score.sides.map((side) => {
        const entrant = this.entrant(side.forceId, score.elo.start);
        return { side, entrant, outcome: side.outcome, rating: ratingOf(entrant) };
      });
      for (const own of sides) {
        const others = sides.filter((other) => other !== own);
        const change = ratingChange(own, others, score.elo.k);
        own.entrant.games.push({ battleId, score, side: own.side, rating: own.rating, change });
      }
    }
    this.rated = this.battles.length;
  }

  private rank(): RankedRow[] {
    this.rate();
    const rows = [...this.entrants]
      .map(([forceId, entrant]) => ({ forceId, rank: 0, ...entrant.tally, elo: ratingOf(entrant) }))
      .sort(byMerit);
    for (const [index, row] of rows.entries()) {
      const above = rows[index - 1];
      row.rank = above && byMerit(above, row) === 0 ? above.rank : index + 1;
    }
    return rows;
  }
}
