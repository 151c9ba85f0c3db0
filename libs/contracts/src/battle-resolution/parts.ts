import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, listOf, whole } from '@warledger/rules';
import { teamsOf, type Fighter } from '@warledger/rules/teams';
import { id } from '../event';

export const battleId = id('the battle');
export const forceId = id('the force');
export const forces = listOf(exact({ forceId }, 'A force.'), 'The forces that fight.', 16);

export const team = Type.Optional(
  whole('Forces with the same number are allies. Without one, it fights alone.', 1, 16),
);
export const won = flag('It won, whatever the scores. If any side says so, all that do not have lost.');
export const matchedPlay = flag('It is matched play: scores only, with no reports and no Crusade rewards.');
export const unranked = flag('A guest fought in it, in a league that keeps such battles out of the standings.');

export const isGuest = (fighterId: string): boolean => fighterId.startsWith('guest_');

export const BattleScores = listOf(
  exact({ forceId: id('the force or guest'), vp: whole('Its final score.'), won }, "One force's score."),
  'The score of every force and guest. Allies share one, so a request can give it for any of them.',
  16,
);
export type BattleScores = Static<typeof BattleScores>;

export function tellScore(scores: Readonly<BattleScores>, force: (forceId: string) => string): string {
  return scores.map((score) => `${force(score.forceId)} ${score.vp}${score.won ? ' (won)' : ''}`).join(', ');
}

/** "A and B" for two, and "A and B against C" for more. */
export function tellTeams(fighters: readonly Fighter[], force: (forceId: string) => string): string {
  const teams = teamsOf(fighters).map((allies) => allies.map(({ forceId }) => force(forceId)).join(' and '));
  return teams.join(fighters.length > 2 ? ' against ' : ' and ');
}
