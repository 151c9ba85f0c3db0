import type { BattleScore } from '@warledger/contracts';
import { TALLIES, tallyOf, type RatedGame, type ScoredSide, type Tally } from '@warledger/rules';
import type { Posting } from './projections';
import type { SeasonBook } from './season-book';
import type { RacePoint, StandingLine, StandingLines } from './standings.views';

const MAX_RACE_POINTS = 100;

function line({ eventId, actor, at, event: { type, data } }: Posting, amount: number, rule: string): StandingLine {
  const battle = 'battleId' in data && { battleId: data.battleId };
  const ruling = type === 'BattleRescored' && { rulingId: data.rulingId };
  return { amount, rule, ...battle, ...ruling, eventId, actor: { memberId: actor.memberId }, at };
}

function ruleFor(figure: keyof Tally, score: BattleScore, { outcome, vp, vpAgainst }: ScoredSide): string {
  if (figure === 'campaignPoints') return `${score.size} ${outcome}${score.halfValue ? ', at half value' : ''}`;
  if (figure === 'twentyNil') return `20-0 table, for ${vp}–${vpAgainst}`;
  return `A ${vp}–${vpAgainst} ${outcome}`;
}

/** A ruling keeps the line that it corrects, and adds the difference. */
function tallyLines(posting: Posting, forceId: string, figure: keyof Tally): StandingLine[] {
  const { type, data } = posting.event;
  if (type === 'StandingOpened') return [];
  const sideIn = (score?: BattleScore): ScoredSide | undefined => score?.sides.find((side) => side.forceId === forceId);
  const side = sideIn(data.score);
  const amount = tallyOf(side)[figure] - tallyOf(type === 'BattleScored' ? undefined : sideIn(data.was))[figure];
  if (amount === 0) return [];
  const rule = data.score && side ? ruleFor(figure, data.score, side) : 'The battle does not count';
  return [line(posting, amount, type === 'BattleRescored' ? `Ruling: ${rule}` : rule)];
}

/** A ruling moves every later rating, so these lines give the battles as they now stand, in order of play. */
function eloLines(postings: readonly Posting[], games: readonly RatedGame[]): StandingLine[] {
  const lines: StandingLine[] = [];
  const latest = new Map<string, Posting>();
  for (const posting of postings) {
    const { type, data } = posting.event;
    if (type === 'StandingOpened') lines.push(line(posting, data.rating, 'First rating'));
    else if (type !== 'WalkoverScored') latest.set(data.battleId, posting);
  }
  for (const { battleId, score, side, rating, change } of games) {
    const posting = latest.get(battleId);
    const rule = `Elo for a ${side.outcome} from a rating of ${rating.toFixed(1)}, with K = ${score.elo.k}`;
    if (posting) lines.push(line(posting, change, rule));
  }
  return lines;
}

export function explain(book: SeasonBook, forceId: string): StandingLines {
  const postings = book.postingsOf(forceId);
  const tallies = TALLIES.map((figure) => [figure, postings.flatMap((each) => tallyLines(each, forceId, figure))]);
  return {
    ...(Object.fromEntries(tallies) as Omit<StandingLines, 'elo'>),
    elo: eloLines(postings, book.table.gamesOf(forceId)),
  };
}

/** A force's running total. A long one is thinned evenly, and keeps its last point. */
export function raceOf(games: readonly RatedGame[]): RacePoint[] {
  const step = Math.ceil(games.length / MAX_RACE_POINTS);
  let total = 0;
  return games
    .map(({ score, side }) => ({ at: score.playedAt, campaignPoints: (total += side.campaignPoints) }))
    .filter((_, index) => (games.length - 1 - index) % step === 0);
}
