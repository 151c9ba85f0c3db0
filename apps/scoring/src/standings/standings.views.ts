import { Type, type Static } from '@sinclair/typebox';
import { id, StandingFigures, time } from '@warledger/contracts';

const force = { forceId: Type.String(), name: Type.String(), faction: Type.String(), memberId: Type.String() };

export const Standing = Type.Object({ ...force, ...StandingFigures.properties }, { title: 'Standing' });

export const Standings = Type.Object(
  {
    seasonId: Type.String(),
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
    battleId: Type.Optional(Type.String()),
    rulingId: Type.Optional(Type.String()),
    eventId: Type.String(),
    actor: Type.Object({ memberId: Type.Optional(id('the member who set it going; absent for a deadline')) }),
    at: time('When it was recorded.'),
  },
  { title: 'StandingLine' },
);
export type StandingLine = Static<typeof StandingLine>;

export const StandingLines = Type.Mapped(Type.Exclude(Type.KeyOf(StandingFigures), Type.Literal('rank')), () =>
  Type.Array(StandingLine),
);
export type StandingLines = Static<typeof StandingLines>;

export const StandingExplanation = Type.Object(
  { seasonId: Type.String(), standing: Standing, lines: StandingLines },
  { title: 'StandingExplanation', description: 'Each figure of the row is the sum of its lines.' },
);
export type StandingExplanation = Static<typeof StandingExplanation>;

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
