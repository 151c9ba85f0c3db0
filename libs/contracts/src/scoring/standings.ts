import { Type, type Static } from '@sinclair/typebox';
import { Attendance } from '../pacing/events';
import { TieBreakName } from './ranking-events';

export const StandingFigures = Type.Object(
  {
    rank: Type.Integer({ description: 'Forces that are level share one.' }),
    played: Type.Integer(),
    wins: Type.Integer(),
    draws: Type.Integer(),
    losses: Type.Integer(),
    vp: Type.Integer(),
    vpAgainst: Type.Integer(),
    campaignPoints: Type.Number(),
    twentyNil: Type.Integer({ description: 'Points by the 20-0 table.' }),
    elo: Type.Number({ description: 'Unrounded.' }),
  },
  { title: 'StandingFigures' },
);
export type StandingFigures = Static<typeof StandingFigures>;

export const Standing = Type.Object(
  {
    forceId: Type.String(),
    name: Type.String(),
    faction: Type.String(),
    memberId: Type.String(),
    attendance: Type.Optional(Attendance),
    ...StandingFigures.properties,
    record: Type.Number({ description: 'Wins, and a half for each draw.' }),
    opponentsRecord: Type.Number({ description: 'The mean record of its distinct opponents.' }),
    above: Type.Optional(
      Type.Object(
        {
          forceId: Type.String(),
          tieBreak: TieBreakName,
          own: Type.Number(),
          theirs: Type.Number(),
          because: Type.String({ description: 'The same, in words.' }),
        },
        { description: 'What puts it above the next row, unless they are level.' },
      ),
    ),
  },
  { title: 'Standing' },
);
export type Standing = Static<typeof Standing>;

export const StandingChange = Type.Object(
  { forceId: Type.String(), name: Type.String(), before: StandingFigures, after: StandingFigures },
  { title: 'StandingChange' },
);
export type StandingChange = Static<typeof StandingChange>;

/** Scoring's answer to `POST /internal/ruling-preview`. */
export const StandingsPreview = Type.Object({
  standings: Type.Array(StandingChange, { description: 'The rows that would change, in their new order.' }),
  pins: Type.Record(Type.String(), Type.Integer(), { description: 'The preview is stale once one of these moves.' }),
});
export type StandingsPreview = Static<typeof StandingsPreview>;
