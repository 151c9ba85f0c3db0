import { Type, type Static, type TString } from '@sinclair/typebox';
import { exact, oneOf, whole } from '@warledger/rules';

const day = (description: string): TString =>
  Type.String({ pattern: '^2\\d{3}-\\d\\d-\\d\\d$', description, expected: 'a day such as 2027-01-31' });

export const LateJoiners = exact(
  {
    from: day("Forces that start on this day or later qualify, in the league's time zone."),
    promotions: whole('How many units rise one rank.', 0, 50),
    rp: Type.Optional(whole('RP that come with it.', 1, 100)),
    supplyLimit: Type.Optional(whole('Added to the Supply Limit.', 1, 100_000)),
  },
  'What a force that joins late may take, once.',
);
export type LateJoiners = Static<typeof LateJoiners>;

export const Pacing = exact(
  {
    startsOn: day("The first day of the first period, in the league's time zone."),
    period: oneOf(['day', 'week', 'fortnight', 'month'], 'How long a period is.'),
    gamesPerPeriod: Type.Optional(
      whole('Rewarded games that each player gains every period. Unused ones keep.', 1, 100),
    ),
    lateJoiners: Type.Optional(LateJoiners),
    maxGap: Type.Optional(whole("The most Crusade points by which an army may exceed its opponent's.", 0, 1000)),
    forcesPerPlayer: Type.Optional(whole('The most forces that a player may have, dropped ones apart.', 1, 20)),
    leaveRp: Type.Optional(whole('RP that a force gains for each whole period on leave.', 1, 100)),
  },
  "A season's pacing. What is left out has no limit, or gives nothing.",
);
export type Pacing = Static<typeof Pacing>;
