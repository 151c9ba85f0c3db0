import type { EventData } from '@warledger/contracts';
import { refuse, sameName } from '@warledger/rules';
import type { Decision, League } from '../league.state';

export type OpenSeason = EventData<'SeasonOpened'>;

const MAX_SEASONS = 500;

export function openSeason(league: League, season: OpenSeason): Decision {
  if (league.seasons.some(({ name }) => sameName(name, season.name))) {
    return refuse('season-name-conflict', `This league already has a season called ${season.name}.`);
  }
  if (league.seasons.length >= MAX_SEASONS)
    return refuse('too-many-seasons', `A league can have ${MAX_SEASONS} seasons.`);
  return [{ type: 'SeasonOpened', data: season }];
}

const noSuchSeason = refuse('season-not-found', 'There is no such season.');

export function closeSeason(league: League, seasonId: string): Decision {
  const season = league.seasons.find((each) => each.seasonId === seasonId);
  if (!season) return noSuchSeason;
  if (season.closed) return refuse('season-closed-conflict', `${season.name} is already closed.`);
  return [{ type: 'SeasonClosed', data: { seasonId } }];
}

export function reopenSeason(league: League, seasonId: string): Decision {
  const season = league.seasons.find((each) => each.seasonId === seasonId);
  if (!season) return noSuchSeason;
  if (!season.closed) return refuse('season-open-conflict', `${season.name} is not closed.`);
  return [{ type: 'SeasonReopened', data: { seasonId } }];
}
