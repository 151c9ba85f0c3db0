import { Type, type Static } from '@sinclair/typebox';

export const APP_ABILITIES = ['read', 'report-battles', 'manage-rosters'] as const;
export const AppAbility = Type.Union(
  APP_ABILITIES.map((ability) => Type.Literal(ability)),
  { title: 'AppAbility', description: "Something that an app's key lets it do." },
);
export type AppAbility = Static<typeof AppAbility>;

/** Names the member whom an app acts for: their id, or `discord:` and their Discord id. */
export const ACTING_FOR_HEADER = 'warledger-acting-for';
