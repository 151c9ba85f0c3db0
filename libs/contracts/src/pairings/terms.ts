import { Type, type Static } from '@sinclair/typebox';
import { exact, label, oneOf, whole } from '@warledger/rules';

export const PAIRING_LIMITS = { entrants: 2_000, cut: 256, podSize: 20, rounds: 60, competitions: 50 } as const;

export const CompetitionFormat = oneOf(['swiss', 'pods', 'knockout', 'ladder'], 'How opponents are found.');
export type CompetitionFormat = Static<typeof CompetitionFormat>;

export const CompetitionName = Type.String({
  maxLength: 80,
  pattern: '\\S',
  description: "The competition's name.",
  expected: 'a name of at most 80 characters',
});

export const PairingSeed = Type.String({ minLength: 1, maxLength: 64, description: 'What the lots are drawn from.' });

export const CompetitionTerms = exact(
  {
    name: CompetitionName,
    format: CompetitionFormat,
    size: label('The id of the battle size whose win a bye or a forfeit is worth.'),
    walkoverVp: whole('The VP that a bye or a forfeit gives the winner.', 0, 200),
    atDeadline: oneOf(['forfeit', 'wait'], 'Whether a fixture with no report is forfeited, or waits for an organiser.'),
    avoid: Type.Optional(
      Type.Array(oneOf(['club', 'alliance'], 'What the forces share.'), {
        maxItems: 2,
        uniqueItems: true,
        description: 'Swiss: who is kept apart where possible.',
      }),
    ),
    moves: Type.Optional(whole('Pods: how many go up from a pod, and how many down.', 0, 10)),
    draws: Type.Optional(oneOf(['higher-seed', 'replay'], 'Knockout: what follows a drawn game.')),
    reach: Type.Optional(whole('Ladder: how many places up a force can challenge.', 1, PAIRING_LIMITS.entrants)),
    challengesPerMonth: Type.Optional(whole("Ladder: each force's challenges in a calendar month.", 1, 31)),
    challengeDays: Type.Optional(whole('Ladder: the days in which a challenge must be played.', 1, 90)),
  },
  "A competition's terms.",
);
export type CompetitionTerms = Static<typeof CompetitionTerms>;

export const ForfeitCause = oneOf(['conceded', 'awarded', 'deadline'], 'A player, an organiser or the deadline.');
export type ForfeitCause = Static<typeof ForfeitCause>;
