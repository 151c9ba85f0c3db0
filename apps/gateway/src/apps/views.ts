import { Type, type Static } from '@sinclair/typebox';
import { AppAbility, time } from '@warledger/contracts';
import type { App } from './apps';
import type { Consent } from './consents';

export const DiscordId = Type.String({
  pattern: '^[0-9]{17,20}$',
  expected: 'a Discord user id, which is 17 to 20 digits and not a user name',
});

export const ConsentView = Type.Object(
  { memberId: Type.String(), discordId: Type.Optional(Type.String()), givenAt: time('When it was given.') },
  { title: 'Consent' },
);
export type ConsentView = Static<typeof ConsentView>;

export const AppView = Type.Object(
  {
    id: Type.String(),
    leagueId: Type.String(),
    name: Type.String(),
    abilities: Type.Array(AppAbility),
    requestsPerMinute: Type.Integer(),
    madeBy: Type.String({ description: "The organiser's member id." }),
    createdAt: time('When it was made.'),
    consents: Type.Array(ConsentView, { description: 'Whom it may act for. A player sees only their own.' }),
  },
  { title: 'App' },
);
export type AppView = Static<typeof AppView>;

export function consentView({ memberId, discordId, givenAt }: Consent): ConsentView {
  return { memberId, discordId, givenAt: givenAt.toISOString() };
}

export function appView(app: App, consents: readonly Consent[] = []): AppView {
  const { _id: id, league: leagueId, name, abilities, requestsPerMinute, madeBy, createdAt } = app;
  return {
    id,
    leagueId,
    name,
    abilities: [...abilities],
    requestsPerMinute,
    madeBy,
    createdAt: createdAt.toISOString(),
    consents: consents.filter(({ appId }) => appId === id).map(consentView),
  };
}
