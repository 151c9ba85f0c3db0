import type { Static } from '@sinclair/typebox';
import { exact, listOf, whole } from '@warledger/rules';
import { id } from '../event';

export const battleId = id('the battle');
export const forceId = id('the force');
export const forces = listOf(exact({ forceId }, 'A force.'), 'The forces that fight.', 16);

export const BattleScores = listOf(
  exact({ forceId, vp: whole('Its final score.') }, "One force's score."),
  'The score of every force.',
  16,
);
export type BattleScores = Static<typeof BattleScores>;

export function tellScore(scores: Readonly<BattleScores>, force: (forceId: string) => string): string {
  return scores.map((score) => `${force(score.forceId)} ${score.vp}`).join(', ');
}
