import { Type, type Static } from '@sinclair/typebox';
import { oneOf } from '@warledger/rules';

const form = {
  played: Type.Integer({ description: 'Games that were played, so no byes or forfeits.' }),
  wins: Type.Integer(),
  draws: Type.Integer(),
  losses: Type.Integer(),
  vp: Type.Integer(),
  vpAgainst: Type.Integer(),
  winRate: Type.Number({ description: 'From 0 to 1, with a draw as half a win.' }),
};

export const FactionRecord = Type.Object(
  { faction: Type.String(), forces: Type.Integer(), ...form },
  { title: 'FactionRecord' },
);
export type FactionRecord = Static<typeof FactionRecord>;

export const PlayerRecord = Type.Object(
  {
    memberId: Type.String(),
    seasons: Type.Integer({ description: 'How many they had a force in.' }),
    bestRank: Type.Optional(Type.Integer({ description: 'The best of their forces that have played.' })),
    ...form,
  },
  { title: 'PlayerRecord' },
);
export type PlayerRecord = Static<typeof PlayerRecord>;

export const ForceSeason = Type.Object(
  {
    seasonId: Type.String(),
    forceId: Type.String(),
    memberId: Type.String(),
    name: Type.String(),
    faction: Type.String(),
    rank: Type.Integer(),
    of: Type.Integer({ description: 'How many forces the season has.' }),
    elo: Type.Number(),
    ...form,
  },
  { title: 'ForceSeason' },
);
export type ForceSeason = Static<typeof ForceSeason>;

export const FEATS = ['xp', 'kills', 'honours', 'survived'] as const;
export const Feat = oneOf([...FEATS], 'What units are famed for: XP, unless stated.');
export type Feat = Static<typeof Feat>;

export const FamedUnit = Type.Object(
  {
    unitId: Type.String(),
    name: Type.String(),
    datasheet: Type.String(),
    forceId: Type.String(),
    force: Type.String({ description: "Its force's name." }),
    memberId: Type.String(),
    seasonId: Type.String(),
    xp: Type.Integer(),
    kills: Type.Integer(),
    honours: Type.Integer(),
    survived: Type.Integer({ description: 'Battles survived.' }),
    departed: Type.Optional(oneOf(['removed', 'lost'], 'How it left the Order of Battle.')),
  },
  { title: 'FamedUnit' },
);
export type FamedUnit = Static<typeof FamedUnit>;
