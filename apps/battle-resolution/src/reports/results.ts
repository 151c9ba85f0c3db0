import type { BattleResult, BattleScores } from '@warledger/contracts';
import { refuse, type CrusadePack, type Refused } from '@warledger/rules';
import { outcomeOf, teamsOf } from '@warledger/rules/teams';
import type { Battle } from '../battle/state';
import { fightersOf } from '../battle/teams';

/** A phone's clock may run a little ahead of ours. */
const CLOCK_SKEW_MS = 2 * 60_000;
const EARLIEST = '2000-01-01T00:00:00.000Z';

/** Checks stated scores, and gives one for every force and guest: allies share the one that any of them was given. */
export function readScores(pack: CrusadePack, battle: Battle, stated: BattleScores): BattleScores | Refused {
  const fighters = fightersOf(battle);
  const teams = teamsOf(fighters).map((allies) => ({
    allies,
    given: stated.filter((score) => allies.some(({ forceId }) => forceId === score.forceId)),
  }));
  const named = fighters.filter(({ forceId }) => stated.some((score) => score.forceId === forceId));
  if (named.length < stated.length || teams.some(({ given }) => given.length === 0)) {
    return refuse('bad-scores', `A result gives one score for each of the ${teams.length} sides in the battle.`);
  }
  for (const { given } of teams) {
    const vps = [...new Set(given.map(({ vp }) => vp))];
    if (vps.length > 1) return refuse('allies-differ', `Allies share one score, but were given ${vps.join(' and ')}.`);
    if (given.some(({ won }) => won) && given.some(({ won }) => won === false)) {
      return refuse('allies-differ', 'Allies win or lose together.');
    }
  }
  const best = Math.max(...stated.map(({ vp }) => vp));
  const { maxVp } = pack.scoring;
  if (best > maxVp) return refuse('score-too-high', `A side scores at most ${maxVp} VP, not ${best}.`);
  const scores = teams.flatMap(({ allies, given }) =>
    allies.map(({ forceId }) => ({
      forceId,
      vp: given[0]?.vp ?? 0,
      ...(given.some(({ won }) => won) && { won: true }),
    })),
  );
  if (scores.every(({ won }) => won)) return refuse('all-won', 'Not every side can win. Level scores make a draw.');
  const denied = stated.some((score) => score.won === false && outcomeOf(score, scores) === 'win');
  return denied ? refuse('winner-needed', 'The side with the best score did not win, so say which did.') : scores;
}

/** They agree on every score, and on who won. */
export function sameScores(a: BattleScores, b: BattleScores): boolean {
  return a.every((one) =>
    b.some(
      (other) => other.forceId === one.forceId && other.vp === one.vp && outcomeOf(other, b) === outcomeOf(one, a),
    ),
  );
}

/** The stated time in UTC, or now if none was stated. */
export function readPlayedAt(stated: string | undefined, now: string): string | Refused {
  const time = Date.parse(stated ?? now);
  if (time > Date.parse(now) + CLOCK_SKEW_MS) {
    return refuse('played-in-future', `A battle cannot have been played at ${stated ?? ''}; it is now ${now}.`);
  }
  if (time < Date.parse(EARLIEST)) return refuse('played-too-early', 'A battle cannot be dated before the year 2000.');
  return new Date(Math.min(time, Date.parse(now))).toISOString();
}

export function resultOf(battle: Battle, scores: BattleScores, playedAt: string, unconfirmed?: boolean): BattleResult {
  const { seasonId, size, skirmish, rules, matchedPlay, unranked } = battle;
  const sides = fightersOf(battle).flatMap((fighter) =>
    scores
      .filter(({ forceId }) => forceId === fighter.forceId)
      .map((score) => ({ ...fighter, vp: score.vp, outcome: outcomeOf(score, scores) })),
  );
  return {
    seasonId,
    size,
    skirmish,
    playedAt,
    rules,
    sides,
    matchedPlay,
    unranked,
    ...(unconfirmed && { unconfirmed }),
  };
}
