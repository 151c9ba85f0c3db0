import { Type, type Static } from '@sinclair/typebox';
import { SideReport, exact, label, listOf } from '@warledger/rules';
import { id, time } from '../event';
import { battleEvents, Verdict } from './events';
import { battleId, BattleScores, forceId } from './parts';

const { witnessedBy, ...stated } = SideReport.properties;

/** Only the witness can say that they saw the dice, so a report has no place for one. */
export const StatedReport = exact(stated, 'What a player states for their side of a battle.');
export type StatedReport = Static<typeof StatedReport>;

export const battleText = (description: string, maxLength: number): ReturnType<typeof Type.String> =>
  Type.String({ maxLength, pattern: '\\S', description, expected: `text of at most ${maxLength} characters` });

export const ProposedRuling = exact(
  {
    battleId,
    verdict: Verdict,
    reason: Type.Optional(battleText('Why. A preview needs none.', 5_000)),
    sides: Type.Optional(
      listOf(
        exact({ forceId, report: StatedReport }, 'A side, in full.'),
        'For an amendment: the sides that change.',
        16,
      ),
    ),
    scores: Type.Optional(BattleScores),
    playedAt: Type.Optional(time('For an amendment: when it was really played.')),
    size: Type.Optional(label("For an amendment: the battle size's id.")),
    mission: Type.Optional(label("For an amendment: the mission's id.")),
    reverses: Type.Optional(id('the ruling to reverse')),
    letStand: Type.Optional(battleEvents.RulingMade.schema.properties.letStand),
  },
  'What an organiser means to rule.',
);
export type ProposedRuling = Static<typeof ProposedRuling>;

/** The gateway sets it on a ruling whose token is current, to the position of the battle that the preview read. */
export const PREVIEWED_AT_HEADER = 'warledger-previewed-at';

export const STALE_PREVIEW = {
  code: 'stale-preview-conflict',
  detail: 'The ruling, the battle, a force or the standings changed since that preview. Look at a new one.',
} as const;
