import type { BattleResult, BattleScores } from '@warledger/contracts';
import { refuse, type CrusadePack, type Refused } from '@warledger/rules';
import type { Battle } from '../battle/state';

/** A phone's clock may run a little ahead of ours. */
const CLOCK_SKEW_MS = 2 * 60_000;
const EARLIEST = '2000-01-01T00:00:00.000Z';

export function checkScores(pack: CrusadePack, battle: Battle, scores: BattleScores): Refused | undefined {
  const scored = new Set(scores.map(({ forceId }) => forceId));
  if (scores.length !== battle.sides.length || !battle.sides.every(({ forceId }) => scored.has(forceId))) {
    return refuse(
      'bad-scores',
      `A result gives one score for each of the ${battle.sides.length} forces in the battle.`,
    );
  }
  const best = Math.max(...scores.map(({ vp }) => vp));
  const { maxVp } = pack.scoring;
  return best > maxVp ? refuse('score-too-high', `A side scores at most ${maxVp} VP, not ${best}.`) : undefined;
}

export function sameScores(a: BattleScores, b: BattleScores): boolean {
  return a.every(({ forceId, vp }) => b.some((score) => score.forceId === forceId && score.vp === vp));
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

export function resultOf(battle: Battle, scores: BattleScores, playedAt: string): BattleResult {
  const { seasonId, size, skirmish, rules } = battle;
  const best = Math.max(...scores.map(({ vp }) => vp));
  const top = scores.filter(({ vp }) => vp === best).length > 1 ? 'draw' : 'win';
  const sides = battle.sides
    .flatMap((side) => scores.filter(({ forceId }) => forceId === side.forceId))
    .map(({ forceId, vp }) => ({ forceId, vp, outcome: vp === best ? top : 'loss' }) as const);
  return { seasonId, size, skirmish, playedAt, rules, sides };
}
