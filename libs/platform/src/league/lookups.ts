import type { Attendance, DomainEvent, EventData, LeagueSettings, Role } from '@warledger/contracts';
import { put, update, type Projection } from '@warledger/ledger';
import type { RulesVersion } from '@warledger/rules';

export type SeasonFacts = EventData<'SeasonOpened'> & { readonly openedAt: string; readonly closedAt?: string };

export interface LeagueFacts extends LeagueSettings {
  readonly id: string;
  readonly slug: string;
  readonly createdAt: string;
  readonly rules: RulesVersion;
  /** The current season first. */
  readonly seasons: readonly SeasonFacts[];
}

export interface MemberFacts {
  readonly memberId: string;
  readonly accountId?: string;
  readonly role: Role;
  readonly joinedAt: string;
  readonly left?: true;
}

export interface ForceFacts {
  readonly forceId: string;
  readonly seasonId: string;
  readonly memberId: string;
  readonly name: string;
  readonly faction: string;
  readonly allianceId?: string;
  /** Active, unless stated. */
  readonly attendance?: Attendance;
}

export const THE_LEAGUE = 'league';

export const leagueFacts: Projection<LeagueFacts, DomainEvent> = {
  name: 'leagues',
  version: 1,
  indexesAcrossLeagues: [{ slug: 1 }, { visibility: 1, slug: 1 }],
  project({ type, data, commit }) {
    switch (type) {
      case 'LeagueCreated': {
        const { leagueId: id, slug, settings, rules } = data;
        return [put(THE_LEAGUE, { id, slug, ...settings, rules, createdAt: commit.at, seasons: [] })];
      }
      case 'LeagueSettingsChanged':
        return [update(THE_LEAGUE, (league) => ({ ...league, ...data.settings }))];
      case 'LeagueRestored':
        return [update(THE_LEAGUE, (league) => ({ ...league, slug: data.slug }))];
      case 'SeasonOpened':
        return [
          update(THE_LEAGUE, (league) => ({
            ...league,
            seasons: [{ ...data, openedAt: commit.at }, ...league.seasons],
          })),
        ];
      case 'SeasonClosed':
      case 'SeasonReopened': {
        const change = ({ closedAt, ...season }: SeasonFacts): SeasonFacts =>
          type === 'SeasonClosed' ? { ...season, closedAt: commit.at } : season;
        return [
          update(THE_LEAGUE, (league) => ({
            ...league,
            seasons: league.seasons.map((season) => (season.seasonId === data.seasonId ? change(season) : season)),
          })),
        ];
      }
      case 'HouseRulesChanged':
        return [update(THE_LEAGUE, (league) => ({ ...league, rules: data.rules }))];
      default:
        return [];
    }
  },
};

export const memberFacts: Projection<MemberFacts, DomainEvent> = {
  name: 'members',
  version: 1,
  hot: true,
  indexes: [{ accountId: 1 }],
  indexesAcrossLeagues: [{ accountId: 1 }],
  project({ type, data, commit }) {
    switch (type) {
      case 'MemberJoined': {
        const { invitationId, ...member } = data;
        return [put(data.memberId, { ...member, joinedAt: commit.at })];
      }
      case 'MemberClaimed':
        return [update(data.memberId, (member) => ({ ...member, accountId: data.accountId }))];
      case 'LeagueRestored':
        return data.released.map((memberId) => update(memberId, ({ accountId, ...member }) => member));
      case 'MemberRoleChanged':
        return [update(data.memberId, (member) => ({ ...member, role: data.role }))];
      case 'MemberLeft':
        return [update(data.memberId, ({ accountId, ...member }) => ({ ...member, left: true }))];
      default:
        return [];
    }
  },
};

export const houseRulesFacts: Projection<EventData<'HouseRulesChanged'>, DomainEvent> = {
  name: 'rulebooks',
  version: 1,
  project: ({ type, data }) => (type === 'HouseRulesChanged' ? [put(String(data.rules.houseRules), data)] : []),
};

/** What `Leagues` reads. A service that uses it lists these among its lookups, and listens to league. */
export const leagueLookups: readonly Projection[] = [leagueFacts, memberFacts, houseRulesFacts];

/** Whose force is whose, for a service that listens to roster. */
export const forceFacts: Projection<ForceFacts, DomainEvent> = {
  name: 'force-facts',
  version: 1,
  indexes: [{ seasonId: 1 }, { memberId: 1 }],
  project({ type, data }) {
    switch (type) {
      case 'ForceStarted': {
        const { forceId, seasonId, memberId, name, faction } = data;
        return [put(forceId, { forceId, seasonId, memberId, name, faction })];
      }
      case 'ForceRenamed':
      case 'ForceHandedOver':
      case 'AttendanceChanged':
        return [update(data.forceId, (force) => ({ ...force, ...data }))];
      case 'ForceAllied': {
        const allied = data.allianceId !== undefined && { allianceId: data.allianceId };
        return [update(data.forceId, ({ allianceId, ...force }) => ({ ...force, ...allied }))];
      }
      default:
        return [];
    }
  },
};
