import { Type, type Static } from '@sinclair/typebox';
import { CrusadePack, HouseRules, RulesVersion, exact, label, listOf, oneOf } from '@warledger/rules';
import { digest, event, id, time, type EventOf } from '../event';

/** One line of text that is not blank. */
export const Name = Type.String({
  minLength: 1,
  maxLength: 100,
  pattern: '^(?=.*\\S)[^\\u0000-\\u001f\\u007f]*$',
  expected: 'one line of text, not blank, of at most 100 characters',
});

export const Slug = Type.String({
  maxLength: 60,
  pattern: '^[a-z0-9]+(-[a-z0-9]+)*$',
  description: "The league's name in addresses.",
  expected: 'at most 60 lower-case letters and digits, with single hyphens between them',
});

export const Role = oneOf(['owner', 'organiser', 'player'], 'What a member may do in the league.');
export type Role = Static<typeof Role>;

export const LeagueSettings = exact(
  {
    name: Name,
    visibility: oneOf(['public', 'private'], 'A private league shows nothing to outsiders.'),
    timeZone: Type.String({ format: 'time-zone', maxLength: 60, expected: 'a time zone such as Europe/London' }),
    confirmationHours: Type.Number({
      exclusiveMinimum: 0,
      maximum: 24 * 365,
      description: 'How long an unanswered result waits before it confirms itself.',
    }),
    holdRewards: Type.Boolean({ description: 'XP, scars and RP wait until the result is confirmed.' }),
    countGuestBattles: Type.Optional(
      Type.Boolean({ description: 'A battle with a guest in it counts for the standings. Off, unless stated.' }),
    ),
    approveMembers: Type.Optional(
      Type.Boolean({
        description: 'Whoever follows a link waits for an organiser to approve them. Off, unless stated.',
      }),
    ),
  },
  'What organisers set for a league.',
);
export type LeagueSettings = Static<typeof LeagueSettings>;

export const SeasonKind = oneOf(['crusade', 'matched-play'], 'What is played.');
export type SeasonKind = Static<typeof SeasonKind>;

const memberId = id('the member');
const invitationId = id('the invitation');
const announcementId = id('the announcement');

export const leagueEvents = {
  LeagueCreated: event(
    'A league began, pinned to a rule pack.',
    { leagueId: id('the league'), slug: Slug, settings: LeagueSettings, rules: RulesVersion },
    ({ settings }) => `${settings.name} was founded.`,
  ),
  LeagueSettingsChanged: event(
    "The league's settings, as they now stand.",
    { settings: LeagueSettings },
    () => "The league's settings changed.",
  ),
  LeagueRestored: event(
    'The league moved here from an archive. Its members have no account until they claim one, and old links are void.',
    {
      slug: Slug,
      released: Type.Array(memberId, { description: 'The members who had an account on the old host.' }),
      from: exact(
        {
          commits: Type.Integer({ minimum: 1, description: 'How many commits the archive held.' }),
          order: Type.String({ description: 'The digest of their order.' }),
          publicKey: Type.String({ description: 'The key that signed it.' }),
        },
        "The archive's checkpoint.",
      ),
    },
    () => 'The league was restored from an archive.',
  ),
  MemberJoined: event(
    'Somebody became a member. Their name is kept beside the log.',
    {
      memberId,
      accountId: Type.Optional(id('their account, unless organisers act for them')),
      role: Role,
      invitationId: Type.Optional(invitationId),
    },
    ({ role }) => `A new ${role} joined.`,
  ),
  MemberClaimed: event(
    'An account took over a membership, with its forces and history.',
    { memberId, accountId: id('the account'), invitationId: Type.Optional(invitationId) },
    () => 'A player claimed their history.',
  ),
  MemberRoleChanged: event(
    "A member's role changed.",
    { memberId, role: Role },
    ({ role }) => `A member became ${role}.`,
  ),
  MemberLeft: event('A member left or was removed. Their history stays.', { memberId }, () => 'A member left.'),
  MembershipRequested: event(
    'Somebody followed a link and waits for approval. MemberJoined follows if they get it.',
    { memberId, accountId: id('their account'), role: Role, invitationId },
    () => 'Somebody asked to join.',
  ),
  MembershipDeclined: event(
    'An applicant waits no longer, and did not join.',
    { memberId },
    () => 'A request to join was turned down.',
  ),
  AnnouncementMade: event(
    'An organiser told the league something.',
    { announcementId, textDigest: digest("the announcement's text") },
    () => 'An organiser made an announcement.',
  ),
  AnnouncementHidden: event(
    'Only organisers can now read an announcement.',
    { announcementId },
    () => 'An announcement was hidden.',
  ),
  AnnouncementRestored: event(
    'A hidden announcement can be read again.',
    { announcementId },
    () => 'An announcement was restored.',
  ),
  InvitationIssued: event(
    'A link to join was made.',
    {
      invitationId,
      secretDigest: digest("the link's secret"),
      role: Role,
      expiresAt: time('When the link stops working.'),
      maxUses: Type.Optional(Type.Integer({ minimum: 1, description: 'How many people it admits.' })),
      memberId: Type.Optional(id('the member whose history the link hands over')),
    },
    () => 'An invitation was issued.',
  ),
  InvitationRevoked: event('A link to join stopped working.', { invitationId }, () => 'An invitation was revoked.'),
  SeasonOpened: event(
    "A season began. The latest is the league's current one.",
    {
      seasonId: id('the season'),
      name: Name,
      kind: SeasonKind,
      missionPack: Type.Optional(
        label('The id of the mission pack that its scorecards use, unless a battle names another.'),
      ),
    },
    ({ name }) => `${name} began.`,
  ),
  HouseRulesChanged: event(
    'A new version of the rules applies from now on. It carries the whole pack, so that nothing later can alter it.',
    {
      rules: RulesVersion,
      pack: CrusadePack,
      overrides: HouseRules,
      changes: listOf(Type.String(), 'How the pack differs from the version before.'),
    },
    ({ rules, changes }) =>
      `House rules version ${rules.houseRules} took effect${changes.length === 1 ? ` (${changes.join()})` : ''}.`,
  ),
};
export type LeagueEvent = EventOf<typeof leagueEvents>;
