import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { Field, found, PageSize } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { Alliance, Phase, SiteId } from '@warledger/rules/campaign';

const PAGE = 100;

export class CampaignQuery {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

export class CampaignPageQuery extends CampaignQuery {
  @Field(Type.Optional(id('the last row of the page before'))) after?: string;
  @Field(PageSize) limit?: number;
}

export function pageOf<Row>(
  rows: readonly Row[],
  idOf: (row: Row) => string,
  { after, limit = PAGE }: CampaignPageQuery,
): { page: Row[]; next?: string } {
  const last = after === undefined ? -1 : rows.findIndex((row) => idOf(row) === after);
  if (after !== undefined) found(rows[last], 'row');
  const page = rows.slice(last + 1, last + 1 + limit);
  const end = page.at(-1);
  return { page, next: end !== undefined && end !== rows.at(-1) ? idOf(end) : undefined };
}

const next = Type.Optional(Type.String({ description: 'Pass it as `after` for the next page.' }));

export const Contender = Type.Object(
  { id: Type.String(), name: Type.String(), colour: Type.Optional(Alliance.properties.colour) },
  { title: 'CampaignContender', description: 'An alliance or, in a campaign with none, a force.' },
);
export type Contender = Static<typeof Contender>;

export const PhaseView = Type.Object(
  {
    phase: Type.Integer(),
    ...Phase.properties,
    endsAt: Type.Optional(time('The first instant that is no longer in it.')),
    status: oneOf(['over', 'under-way', 'ahead'], 'Where the campaign stands.'),
    played: Type.Integer({ description: 'The battles played in it, which is what its game count limits.' }),
    counted: Type.Integer({ description: "The battles whose points count in it, after organisers' moves." }),
    endedBy: Type.Optional(oneOf(['date', 'games', 'season'], 'What ended it.')),
    endedAt: Type.Optional(time('When it ended.')),
    winner: Type.Optional(Contender),
    leader: Type.Optional(Contender),
  },
  { title: 'CampaignPhase' },
);
export type PhaseView = Static<typeof PhaseView>;

export const Phases = Type.Object(
  {
    seasonId: Type.String(),
    isSetUp: Type.Boolean({ description: 'The season has alliances, phases or a map.' }),
    timeZone: Type.String(),
    alliances: Type.Array(Contender),
    phases: Type.Array(PhaseView, { description: 'A campaign with none set has one, as long as the season.' }),
    isOver: Type.Boolean(),
    winners: Type.Array(Contender, { description: 'Once it is over. Those who are level share it.' }),
  },
  { title: 'CampaignProgress' },
);
export type Phases = Static<typeof Phases>;

export const ContenderRow = Type.Object(
  {
    ...Contender.properties,
    rank: Type.Integer({ description: 'By strategic points. Those who are level share one.' }),
    strategicPoints: Type.Integer(),
    sites: Type.Integer({ description: 'How many it holds.' }),
    phases: Type.Array(Type.Object({ campaignPoints: Type.Number(), wins: Type.Number() })),
  },
  { title: 'ContenderRow' },
);
export type ContenderRow = Static<typeof ContenderRow>;

export const CampaignTable = Type.Object({ rows: Type.Array(ContenderRow), next }, { title: 'CampaignTable' });
export type CampaignTable = Static<typeof CampaignTable>;

export const CampaignLine = Type.Object(
  {
    amount: Type.Number(),
    rule: Type.String(),
    subject: Type.Optional(Type.String({ description: 'The force or site that earned it.' })),
    battleId: Type.Optional(Type.String()),
    eventId: Type.String(),
    actor: Type.Object({ memberId: Type.Optional(Type.String()) }),
    at: time('When it was recorded.'),
  },
  { title: 'CampaignLine' },
);
export type CampaignLine = Static<typeof CampaignLine>;

export const CampaignLines = Type.Object({ lines: Type.Array(CampaignLine, { description: 'They add up to it.' }) });

export const AlliedForce = Type.Object(
  {
    forceId: Type.String(),
    name: Type.String(),
    alliance: Type.Optional(Contender),
    assigned: Type.Boolean({ description: 'An organiser chose it.' }),
  },
  { title: 'AlliedForce' },
);
export type AlliedForce = Static<typeof AlliedForce>;

export const AlliedForces = Type.Object({ forces: Type.Array(AlliedForce), next });

export const PlacedBattle = Type.Object(
  {
    battleId: Type.String(),
    playedAt: Type.Optional(time('When it was played. Missing while it has no result that counts.')),
    playedIn: Type.Optional(Type.Integer({ description: 'Missing if it was played after the last phase.' })),
    phase: Type.Optional(Type.Integer({ description: 'The phase that its points count in.' })),
    movedTo: Type.Optional(Type.Integer({ description: 'The phase that an organiser moved it to.' })),
    siteId: Type.Optional(SiteId),
    siteName: Type.Optional(Type.String()),
    heldBefore: Type.Optional(Contender),
    heldAfter: Type.Optional(Contender),
    sides: Type.Array(
      Type.Object({
        forceId: Type.String(),
        name: Type.String(),
        alliance: Type.Optional(Contender),
        outcome: oneOf(['win', 'draw', 'loss'], 'How it fared.'),
        campaignPoints: Type.Number(),
      }),
    ),
  },
  { title: 'PlacedBattle', description: "A battle's place in its campaign." },
);
export type PlacedBattle = Static<typeof PlacedBattle>;

export const PlacedBattles = Type.Object({ battles: Type.Array(PlacedBattle), next });
