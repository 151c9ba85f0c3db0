import type { EventData } from '@warledger/contracts';
import { refuse, sameName } from '@warledger/rules';
import type { Decision, League } from '../league.state';

export type OpenSeason = EventData<'SeasonOpened'>;

const MAX_SEASONS = 500;

export function openSeason(league: League, season: OpenSeason): Decision {
  if (league.seasonNames.some((name) => sameName(name, season.name))) {
    return refuse('season-name-conflict', `This league already has a season called ${season.name}.`);
  }
  if (league.seasonNames.length >= MAX_SEASONS)
    return refuse('too-many-seasons', `A league can have ${MAX_SEASONS} seasons.`);
  return [{ type: 'SeasonOpened', data: season }];
}
