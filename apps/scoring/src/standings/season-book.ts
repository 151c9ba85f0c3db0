import type { EventData, SeasonKind } from '@warledger/contracts';
import { DEFAULT_TIE_BREAKS, SeasonTable, sidesWithStanding } from '@warledger/rules';
import type { Posting } from './projections';

export type Adjustment = EventData<'StandingAdjusted'> &
  Pick<Posting, 'position' | 'at'> & { readonly givenBy?: string; readonly retracted: boolean };

function forcesIn({ event: { type, data } }: Posting): Set<string> {
  if (type === 'TieBreaksChanged') return new Set();
  if ('forceId' in data) return new Set([data.forceId]);
  const scores = ['was' in data ? data.was : undefined, data.score];
  return new Set(scores.flatMap((score) => (score ? sidesWithStanding(score).map(({ forceId }) => forceId) : [])));
}

/** A season's table, with the events behind each row. It moves on at any `await`, so read it in one go. */
export class SeasonBook {
  readonly table: SeasonTable;
  /** Bonuses and penalties by id, in the order that they were given. */
  readonly adjustments = new Map<string, Adjustment>();
  /** It holds every event up to this position of the log. */
  position = 0;
  size = 0;

  private readonly byForce = new Map<string, Posting[]>();

  constructor(kind: SeasonKind) {
    this.table = new SeasonTable({ tieBreaks: DEFAULT_TIE_BREAKS[kind] });
  }

  /** Takes the season's events, in order, as far as a position. Those that it already holds change nothing. */
  advance(postings: readonly Posting[], position: number): void {
    for (const posting of postings.filter((each) => each.position > this.position)) {
      this.post(posting);
      for (const forceId of forcesIn(posting)) {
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

  private post({ event: { type, data }, position, at, actor }: Posting): void {
    switch (type) {
      case 'StandingOpened':
        this.table.enter(data.forceId, data.rating);
        break;
      case 'TieBreaksChanged':
        this.table.rankBy(data);
        break;
      case 'StandingAdjusted':
        this.adjustments.set(data.adjustmentId, { ...data, position, at, givenBy: actor.memberId, retracted: false });
        this.table.adjust(data.forceId, data.figure, data.amount);
        break;
      case 'StandingAdjustmentRetracted': {
        const given = this.adjustments.get(data.adjustmentId);
        if (given) this.adjustments.set(data.adjustmentId, { ...given, retracted: true });
        this.table.adjust(data.forceId, data.figure, -data.amount);
        break;
      }
      case 'WalkoverScored':
        this.table.set(data.fixtureId, data.score);
        break;
      default:
        this.table.set(data.battleId, data.score);
    }
  }
}
