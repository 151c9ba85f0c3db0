import { Type, type Static } from '@sinclair/typebox';
import type { Account } from './accounts';

export const Email = Type.String({ format: 'email', maxLength: 254 });
export const ChosenPassword = Type.String({ minLength: 10, maxLength: 200 });
export const GivenPassword = Type.String({ minLength: 1, maxLength: 200 });

export const AccountView = Type.Object(
  {
    id: Type.String(),
    email: Type.String(),
    name: Type.String(),
    hasPassword: Type.Boolean({ description: 'An account that a sign-in provider made has none at first.' }),
    providers: Type.Array(Type.String(), { description: 'The ids of the sign-in providers that are linked.' }),
    mailNotices: Type.Boolean({ description: 'I want notices by mail too.' }),
    admin: Type.Optional(Type.Boolean({ description: 'I am an admin of this host. Left out otherwise.' })),
  },
  { title: 'Account' },
);
export type AccountView = Static<typeof AccountView>;

export function viewOf({
  _id,
  email,
  name,
  passwordHash,
  identities = [],
  mailNoticesSince,
  adminSince,
}: Account): AccountView {
  return {
    id: _id,
    email,
    name,
    hasPassword: passwordHash !== undefined,
    providers: identities.map(({ provider }) => provider),
    mailNotices: mailNoticesSince !== undefined,
    ...(adminSince && { admin: true }),
  };
}
