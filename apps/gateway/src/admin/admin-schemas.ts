import { Type, type Static, type TInteger } from '@sinclair/typebox';
import { SERVICES } from '@warledger/contracts';

const commits = (description: string): TInteger => Type.Integer({ minimum: 0, description });

export const AnyService = Type.Union([...SERVICES, 'gateway' as const].map((name) => Type.Literal(name)));
export type AnyService = Static<typeof AnyService>;

const ServiceCondition = Type.Object(
  {
    service: AnyService,
    state: Type.Union([Type.Literal('up'), Type.Literal('no-transport'), Type.Literal('unreachable')]),
    lag: Type.Optional(
      Type.Object({
        relay: commits('Its own commits that it has yet to publish.'),
        transport: Type.Optional(commits('Published commits that it has yet to receive. Left out if not known.')),
        inbox: commits('Commits that it has received and has yet to deal with.'),
      }),
    ),
  },
  { title: 'ServiceCondition' },
);

const ParkedLeague = Type.Object(
  {
    service: AnyService,
    leagueId: Type.String(),
    leagueName: Type.Optional(Type.String()),
    reason: Type.String(),
    since: Type.String({ format: 'date-time' }),
    waiting: commits('How many commits wait, the one at fault included.'),
    arrivalId: Type.Optional(Type.String({ description: 'The parked copy at fault, which can be discarded.' })),
  },
  { title: 'ParkedLeague' },
);

export const HostCondition = Type.Object(
  { services: Type.Array(ServiceCondition), parked: Type.Array(ParkedLeague) },
  { title: 'HostCondition' },
);
export type HostCondition = Static<typeof HostCondition>;
