import type { BattleScore } from '@warledger/contracts';
import { winRecord, TALLIES, worthOf, type Bands, type RatedGame, type ScoredSide } from '@warledger/rules';
import { settled } from '@warledger/rules/scoring/settled';
import type { Posting } from './projections';
import type { Adjustment, SeasonBook } from './season-book';
import type { RacePoint, StandingLine, StandingLines } from './standings.views';

const MAX_RACE_POINTS = 100;
const SUMS = [...TALLIES, 'record'] as const;
type Sum = (typeof SUMS)[number];

/** A line whose subject is still to be looked up: the reason for a bonus or a penalty, or an opponent's name. */
export type BareLine = StandingLine & { readonly reasonDigest?: string };

function line({ eventId, actor, at, event: { type, data } }: Posting, amount: number, rule: string): StandingLine {
  const battle = 'battleId' in data && { battleId: data.battleId };
  const ruling = type === 'BattleRescored' && { rulingId: data.rulingId };
  return { amount, rule, ...battle, ...ruling, eventId, actor: { memberId: actor.memberId }, at };
}

function ruleFor(figure: Sum, score: BattleScore, { outcome, vp, vpAgainst }: ScoredSide): string {
  if (score.walkover) return score.walkover === 'bye' ? 'A bye' : `A ${outcome} by forfeit`;
  if (figure === 'campaignPoints') return `${score.size} ${outcome}${score.halfValue ? ', at half value' : ''}`;
  if (figure === 'twentyNil') return `20-0 table, for ${vp}–${vpAgainst}`;
  return `A ${vp}–${vpAgainst} ${outcome}`;
}

/** A correction keeps the line that it corrects, and adds the difference. */
function sumLines(posting: Posting, forceId: string, figure: Sum, bands: Bands | undefined): BareLine[] {
  const { type, data } = posting.event;
  if (type === 'StandingOpened' || type === 'TieBreaksChanged') return [];
  if (type === 'StandingAdjusted' || type === 'StandingAdjustmentRetracted') {
    if (data.figure !== figure) return [];
    const kind = data.amount < 0 ? 'Penalty' : 'Bonus';
    return type === 'StandingAdjusted'
      ? [{ ...line(posting, data.amount, kind), reasonDigest: data.reasonDigest }]
      : [line(posting, -data.amount, `${kind} taken back`)];
  }
  const sideIn = (score?: BattleScore): ScoredSide | undefined => score?.sides.find((side) => side.forceId === forceId);
  const worthIn = (score?: BattleScore): number => {
    const own = sideIn(score);
    if (!score || !own) return 0;
    const worth = worthOf(own, score, bands);
    return figure === 'record' ? winRecord(worth) : worth[figure];
  };
  const amount = worthIn(data.score) - worthIn(type === 'BattleScored' ? undefined : data.was);
  if (amount === 0) return [];
  const side = sideIn(data.score);
  const gone = type === 'WalkoverScored' ? 'The walkover was taken back' : 'The battle does not count';
  const rule = data.score && side ? ruleFor(figure, data.score, side) : gone;
  return [line(posting, amount, type === 'BattleRescored' ? `Ruling: ${rule}` : rule)];
}

function eloRule({ score, side, rating }: RatedGame): string {
  if (score.walkover) return `A ${score.walkover} moves no rating`;
  if (score.sides.every((each) => each === side || each.guest)) return 'A game against a guest moves no rating';
  return `Elo for a ${side.outcome} from a rating of ${rating.toFixed(1)}, with K = ${score.elo.k}`;
}

/** A ruling moves later ratings and opponents' records, so these lines give the games as they now stand. */
function standingLines(book: SeasonBook, forceId: string): Pick<StandingLines, 'elo' | 'opponentsRecord'> {
  const lines: Pick<StandingLines, 'elo' | 'opponentsRecord'> = { elo: [], opponentsRecord: [] };
  const latest = new Map<string, Posting>();
  for (const posting of book.postingsOf(forceId)) {
    const { type, data } = posting.event;
    if (type === 'StandingOpened') lines.elo.push(line(posting, data.rating, 'First rating'));
    else if (type === 'WalkoverScored') latest.set(data.fixtureId, posting);
    else if ('battleId' in data) latest.set(data.battleId, posting);
  }
  const uncounted = book.table.opponentsOf(forceId);
  const { size } = uncounted;
  for (const game of book.table.gamesOf(forceId)) {
    const posting = latest.get(game.battleId);
    if (!posting) continue;
    lines.elo.push(line(posting, game.change, eloRule(game)));
    for (const { forceId: opponent, team } of game.score.sides) {
      const record = uncounted.get(opponent);
      if (record === undefined || (team !== undefined && team === game.side.team)) continue;
      uncounted.delete(opponent);
      const rule = size === 1 ? `A record of ${record}` : `A record of ${record}, over ${size} opponents`;
      lines.opponentsRecord.push({ ...line(posting, record / size, rule), forceId: opponent });
    }
  }
  return lines;
}

export function explain(book: SeasonBook, forceId: string): Record<keyof StandingLines, BareLine[]> {
  const postings = book.postingsOf(forceId);
  const { bands } = book.table.ranking;
  const sums = SUMS.map((figure) => [figure, postings.flatMap((each) => sumLines(each, forceId, figure, bands))]);
  return { ...(Object.fromEntries(sums) as Record<Sum, BareLine[]>), ...standingLines(book, forceId) };
}

/** A force's running total, with the bonuses and penalties that stand. A long one is thinned, and keeps its last point. */
export function raceOf(games: readonly RatedGame[], adjustments: readonly Adjustment[] = []): RacePoint[] {
  const gains = [
    ...games.map(({ score, side }) => ({ at: score.playedAt, amount: side.campaignPoints })),
    ...adjustments.filter(({ figure, retracted }) => figure === 'campaignPoints' && !retracted),
  ];
  if (gains.length > games.length) gains.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const step = Math.ceil(gains.length / MAX_RACE_POINTS);
  let total = 0;
  return gains
    .map(({ at, amount }) => ({ at, campaignPoints: settled((total += amount)) }))
    .filter((_, index) => (gains.length - 1 - index) % step === 0);
}
