/** The services that keep a log. */
export const LOGGING_SERVICES = ['league', 'roster', 'crusade-progression', 'battle-resolution', 'scoring'] as const;

/** The services behind the gateway. */
export const SERVICES = [...LOGGING_SERVICES, 'chronicle'] as const;
export type ServiceName = (typeof SERVICES)[number];

export const API = '/api/v1';

/** Who owns the path segment after `/leagues/{league}/`. The league itself, with no segment, is the league service's. */
export const LEAGUE_SEGMENTS: Readonly<Record<ServiceName, readonly string[]>> = {
  league: [
    'members',
    'applicants',
    'announcements',
    'invitations',
    'seasons',
    'rules',
    'house-rules',
    'campaigns',
    'pacing',
    'kafka-topic',
  ],
  roster: ['forces', 'lists', 'catalogues', 'entries'],
  'crusade-progression': ['cards'],
  'battle-resolution': ['battles', 'disputes', 'challenges'],
  scoring: [
    'standings',
    'records',
    'season-results',
    'phases',
    'territories',
    'competitions',
    'rounds',
    'fixtures',
    'clubs',
    'scorecards',
    'mission-packs',
  ],
  chronicle: ['events', 'timeline', 'moments', 'checkpoints', 'webhooks'],
};

/** Who owns the paths outside any league that are not the gateway's own. */
export const HOST_SEGMENTS: Readonly<Partial<Record<ServiceName, readonly string[]>>> = {
  league: ['invitations', 'packs'],
  scoring: ['calendars'],
  chronicle: ['signing-key'],
};
