import { ratingChange } from './elo';
import { copyOfEntrant, countSide, newEntrant, ratingOf, winRecord, sidesWithStanding } from './entrant';
import type { Entrant, RatedGame, TableScore } from './entrant';
import { settled } from './settled';
import { breakTies, DEFAULT_TIE_BREAKS, type Adjustable, type Edge, type Merits, type Ranking } from './tie-breaks';

export interface RankedRow extends Merits {
  readonly rank: number;
  readonly elo: number;
}

interface Battle {
  readonly battleId: string;
  readonly time: number;
  readonly score: TableScore;
}

interface Ranked {
  readonly rows: readonly RankedRow[];
  readonly edges: ReadonlyMap<string, Edge>;
}

function inOrderOfPlay(a: Battle, b: Battle): number {
  return a.time - b.time || a.score.confirmation - b.score.confirmation || a.battleId.localeCompare(b.battleId);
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
  private ranked: Ranked | undefined;
  /** Bonuses and penalties that came before their force's entry. */
  private readonly early: Parameters<SeasonTable['adjust']>[] = [];

  constructor(private order: Ranking = { tieBreaks: DEFAULT_TIE_BREAKS.crusade }) {}

  get ranking(): Ranking {
    return this.order;
  }

  rankBy({ tieBreaks, bands }: Ranking): void {
    const rescored = (bands ?? this.order.bands) ? this.battles : [];
    for (const { score } of rescored) this.count(score, -1);
    this.order = { tieBreaks, bands };
    for (const { score } of rescored) this.count(score, 1);
    this.ranked = undefined;
  }

  /** A bonus or, if negative, a penalty. It is no part of the record that the force's opponents are credited with. */
  adjust(forceId: string, figure: Adjustable, amount: number): void {
    const entrant = this.entrants.get(forceId);
    if (entrant) entrant.adjusted[figure] += amount;
    else this.early.push([forceId, figure, amount]);
    this.ranked = undefined;
  }

  enter(forceId: string, rating: number): void {
    this.entrant(forceId, rating);
    for (const adjustment of this.early.splice(0)) this.adjust(...adjustment);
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
    return (this.ranked ??= this.rank()).rows;
  }

  /** What puts a force above the next row. Nothing does, if they are level. */
  edgeOf(forceId: string): Edge | undefined {
    return (this.ranked ??= this.rank()).edges.get(forceId);
  }

  /** The record of each force that it has met. */
  opponentsOf(forceId: string): Map<string, number> {
    const met = [...(this.entrants.get(forceId)?.opponents.keys() ?? [])];
    return new Map(met.map((opponent) => [opponent, this.recordOf(opponent)]));
  }

  gamesOf(forceId: string): readonly RatedGame[] {
    this.rate();
    return this.entrants.get(forceId)?.games ?? [];
  }

  copy(): SeasonTable {
    const copy = new SeasonTable(this.order);
    for (const [forceId, entrant] of this.entrants) copy.entrants.set(forceId, copyOfEntrant(entrant));
    copy.battles = [...this.battles];
    copy.byId = new Map(this.byId);
    copy.rated = this.rated;
    return copy;
  }

  private entrant(forceId: string, start: number): Entrant {
    const known = this.entrants.get(forceId);
    if (known) return known;
    const entrant = newEntrant(start);
    this.entrants.set(forceId, entrant);
    this.ranked = undefined;
    return entrant;
  }

  private recordOf(forceId: string): number {
    const entrant = this.entrants.get(forceId);
    return entrant ? winRecord(entrant.tally) : 0;
  }

  private count(score: TableScore, sign: 1 | -1): void {
    for (const side of sidesWithStanding(score)) {
      countSide(this.entrant(side.forceId, score.elo.start), side, score, this.order.bands, sign);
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
      for (const { forceId } of sidesWithStanding(score)) this.entrants.get(forceId)?.games.pop();
    }
    this.rated = Math.min(this.rated, place);
    return place;
  }

  private rate(): void {
    for (const { battleId, score } of this.battles.slice(this.rated)) {
      const sides = sidesWithStanding(score).map((side) => {
        const entrant = this.entrant(side.forceId, score.elo.start);
        return { side, entrant, outcome: side.outcome, team: side.team, rating: ratingOf(entrant) };
      });
      for (const own of sides) {
        const others = sides.filter((other) => other !== own);
        const change = score.walkover ? 0 : ratingChange(own, others, score.elo.k);
        own.entrant.games.push({ battleId, score, side: own.side, rating: own.rating, change });
      }
    }
    this.rated = this.battles.length;
  }

  private rowOf(forceId: string, entrant: Entrant): Omit<RankedRow, 'rank'> & { rank: number } {
    const { tally, adjusted, opponents } = entrant;
    let faced = 0;
    for (const opponent of opponents.keys()) faced += this.recordOf(opponent);
    return {
      forceId,
      rank: 0,
      ...tally,
      vp: tally.vp + adjusted.vp,
      campaignPoints: settled(tally.campaignPoints + adjusted.campaignPoints),
      twentyNil: tally.twentyNil + adjusted.twentyNil,
      record: winRecord(tally) + adjusted.record,
      opponentsRecord: opponents.size === 0 ? 0 : faced / opponents.size,
      elo: ratingOf(entrant),
    };
  }

  private rank(): Ranked {
    this.rate();
    const unranked = [...this.entrants].map(([forceId, entrant]) => this.rowOf(forceId, entrant));
    const { levels, edges } = breakTies(unranked, this.order.tieBreaks, (forceId, tied) =>
      [...(this.entrants.get(forceId)?.opponents ?? [])].reduce(
        (sum, [opponent, { wins }]) => (tied.has(opponent) ? sum + wins : sum),
        0,
      ),
    );
    let rank = 1;
    for (const level of levels) {
      for (const row of level) row.rank = rank;
      rank += level.length;
    }
    return { rows: levels.flat(), edges };
  }
}
