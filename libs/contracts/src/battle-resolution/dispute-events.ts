import { Type } from '@sinclair/typebox';
import { listOf, oneOf } from '@warledger/rules';
import { digest, event, id } from '../event';
import { battleId, BattleScores, forceId, tellScore } from './parts';

const disputeId = id('the dispute');

/** Disputes, and the other things that people write about a battle. */
export const disputeEvents = {
  DisputeOpened: event(
    'A side contests a report or a result. The next ruling closes the dispute.',
    { battleId, disputeId, forceId, scores: Type.Optional(BattleScores) },
    ({ forceId, scores }, names) =>
      `${names.force(forceId)} disputed the battle` +
      `${scores ? `, and gave the result as ${tellScore(scores, (force) => names.force(force))}` : ''}.`,
  ),
  StatementMade: event(
    'A side put its case in a dispute.',
    { battleId, disputeId, forceId, statementId: id('the statement'), statementDigest: digest('the statement') },
    ({ forceId }, names) => `${names.force(forceId)} made a statement.`,
  ),
  DisputeWithdrawn: event(
    'The side that opened a dispute dropped it.',
    { battleId, disputeId, forceId },
    ({ forceId }, names) => `${names.force(forceId)} withdrew its dispute.`,
  ),
  DisputeReopened: event(
    'A reversal left a disputed result undecided.',
    { battleId, disputeId },
    () => 'The dispute is open again.',
  ),
  StoryWritten: event(
    "A participant wrote or edited the battle's story.",
    { battleId, storyDigest: digest('the story') },
    () => 'The story of the battle was written.',
  ),
  BattleTextModerated: event(
    'An organiser hid a story or a statement, or showed it again. Hidden text is left out of earlier moments too.',
    {
      battleId,
      what: oneOf(['story', 'statement'], 'The kind of text.'),
      digests: listOf(digest('a text'), 'The statement, or every version of the story so far.'),
      hidden: Type.Boolean({ description: 'Whether it is now hidden.' }),
    },
    ({ what, hidden }) => `An organiser ${hidden ? 'hid' : 'restored'} a ${what}.`,
  ),
};
