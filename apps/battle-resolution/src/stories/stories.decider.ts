import { refuse } from '@warledger/rules';
import type { Inputs } from '../battle/inputs';
import type { Battle, Decision } from '../battle/state';

const MAX_VERSIONS = 200;

export function writeStory({ battleId, story }: Battle, { storyDigest, replaces }: Inputs['WriteStory']): Decision {
  if (replaces !== undefined && replaces !== story.length) {
    return refuse('story-conflict', `You edited version ${replaces} of the story, which is now at ${story.length}.`);
  }
  if (story.length >= MAX_VERSIONS) return refuse('too-many-edits', `A story can be saved ${MAX_VERSIONS} times.`);
  return [{ type: 'StoryWritten', data: { battleId, storyDigest } }];
}

/** With no `statementId` it is about the story. */
export function moderateText(battle: Battle, { statementId, hidden }: Inputs['ModerateText']): Decision {
  const what = statementId === undefined ? 'story' : 'statement';
  const statements = battle.disputes.flatMap((dispute) => dispute.statements);
  const named = statements.filter((each) => each.statementId === statementId).map(({ digest }) => digest);
  // Restoring the story brings back only its latest version.
  const digests = what === 'story' ? battle.story.slice(hidden ? 0 : -1) : named;
  if (digests.length === 0) return refuse(`${what}-not-found`, `There is no such ${what}.`);
  return [{ type: 'BattleTextModerated', data: { battleId: battle.battleId, what, digests, hidden } }];
}
