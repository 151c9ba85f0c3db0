import { Type, type Static } from '@sinclair/typebox';
import {
  adjustmentFields,
  id,
  SeasonBands,
  Standing,
  StandingFigures,
  TieBreakOrder,
  time,
} from '@warledger/contracts';

const force = { forceId: Type.String(), name: Type.String(), faction: Type.String(), memberId: Type.String() };

export const Standings = Type.Object(
  {
    seasonId: Type.String(),
    tieBreaks: TieBreakOrder,
    total: Type.Integer({ description: 'How many forces the season has.' }),
    standings: Type.Array(Standing, { description: 'Best first.' }),
    next: Type.Optional(Type.String({ description: 'Pass it as `after` for the next page.' })),
  },
  { title: 'Standings' },
);
export type Standings = Static<typeof Standings>;

export const StandingLine = Type.Object(
  {
    amount: Type.Number(),
    rule: Type.String(),
    subject: Type.Optional(Type.String({ description: "An organiser's reason, or an opponent's name." })),
    forceId: Type.Optional(id('the opponent')),
    battleId: Type.Optional(Type.String()),
    rulingId: Type.Optional(Type.String()),
    eventId: Type.String(),
    actor: Type.Object({ memberId: Type.Optional(id('the member who set it going; absent for a deadline')) }),
    at: time('When it was recorded.'),
  },
  { title: 'StandingLine' },
);
export type StandingLine = Static<typeof StandingLine>;

const Figure = Type.KeyOf(Type.Composite([StandingFigures, Type.Pick(Standing, ['record', 'opponentsRecord'])]));

export const StandingLines = Type.Mapped(Type.Exclude(Figure, Type.Literal('rank')), () => Type.Array(StandingLine));
export type StandingLines = Static<typeof StandingLines>;

export const StandingExplanation = Type.Object(
  { seasonId: Type.String(), standing: Standing, lines: StandingLines },
  { title: 'StandingExplanation', description: 'Each figure of the row is the sum of its lines.' },
);
export type StandingExplanation = Static<typeof StandingExplanation>;

export const TieBreaks = Type.Object(
  {
    seasonId: Type.String(),
    tieBreaks: TieBreakOrder,
    bands: Type.Optional(SeasonBands),
    leagueBands: Type.Array(SeasonBands.items, { description: "The 20-0 table of the league's rules today." }),
  },
  { title: 'TieBreaks' },
);

export const Adjustments = Type.Object({
  adjustments: Type.Array(
    Type.Object(
      {
        ...adjustmentFields,
        name: Type.String({ description: "The force's name." }),
        reason: Type.String(),
        at: time('When it was given.'),
        givenBy: Type.Optional(id('the organiser')),
        retracted: Type.Boolean(),
      },
      { title: 'StandingAdjustment' },
    ),
  ),
  next: Type.Optional(Type.Integer({ description: 'Pass it as `before` for the next page.' })),
});

const RacePoint = Type.Object({ at: time('When the battle was played.'), campaignPoints: Type.Number() });
export type RacePoint = Static<typeof RacePoint>;

export const Race = Type.Object(
  {
    seasonId: Type.String(),
    forces: Type.Array(
      Type.Object({
        ...force,
        rank: Type.Integer(),
        points: Type.Array(RacePoint, { description: 'Its running total, in order of play.' }),
      }),
    ),
  },
  { title: 'Race' },
);
export type Race = Static<typeof Race>;
