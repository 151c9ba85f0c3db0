import type { EventData, LeagueSettings } from '@warledger/contracts';
import { refuse } from '@warledger/rules';
import type { Decision, League } from '../league.state';

export type FoundLeague = EventData<'LeagueCreated'> & {
  readonly owner: { readonly memberId: string; readonly accountId: string };
  readonly season: EventData<'SeasonOpened'>;
};

export type ChangeSettings = Partial<LeagueSettings>;

export function foundLeague(league: League, { owner, season, ...created }: FoundLeague): Decision {
  if (league.settings) return refuse('league-conflict', 'This league already exists.');
  return [
    { type: 'LeagueCreated', data: created },
    { type: 'MemberJoined', data: { ...owner, role: 'owner' } },
    { type: 'SeasonOpened', data: season },
  ];
}

export function changeSettings(settings: LeagueSettings, changes: ChangeSettings): Decision {
  return [{ type: 'LeagueSettingsChanged', data: { settings: { ...settings, ...changes } } }];
}
