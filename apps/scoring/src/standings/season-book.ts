import type { ScoringEvent } from '@warledger/contracts';
import { SeasonTable } from '@warledger/rules';
import type { Posting } from './projections';

function forcesIn({ type, data }: ScoringEvent): Set<string> {
  if (type === 'StandingOpened') return new Set([data.forceId]);
  const scores = type === 'BattleScored' ? [data.score] : [data.was, data.score];
  return new Set(scores.flatMap((score) => score?.sides.map(({ forceId }) => forceId) ?? []));
}

/** A season's table, with the events behind each row. It moves on at any `await`, so read it in one go. */
export class SeasonBook {
  readonly table = new SeasonTable();
  /** It holds every event up to this position of the log. */
  position = 0;
  size = 0;

  private readonly byForce = new Map<string, Posting[]>();

  /** Takes the season's events, in order, as far as a position. Those that it already holds change nothing. */
  advance(postings: readonly Posting[], position: number): void {
    for (const posting of postings.filter((each) => each.position > this.position)) {
      const { type, data } = posting.event;
      if (type === 'StandingOpened') this.table.enter(data.forceId, data.rating);
      else this.table.set(type === 'WalkoverScored' ? data.fixtureId : data.battleId, data.score);
      for (const forceId of forcesIn(posting.event)) {
        const own = this.byForce.get(forceId) ?? [];
        own.push(posting);
        this.byForce.set(forceId, own);
      }
      this.size++;
    }
    this.position = Math.max(this.position, position);
  }

  postingsOf(forceId: string): readonly Posting[] {
    return this.byForce.get(forceId) ?? [];
  }
}
