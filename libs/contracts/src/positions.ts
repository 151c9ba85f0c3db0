/** Carries a caller's latest writes, so that the next request waits until they can be seen. */
export const POSITIONS_HEADER = 'warledger-positions';
/** Set on an answer that may not reflect those writes, because time ran out. */
export const STALE_HEADER = 'warledger-stale';

/** For each league, how far each service's log has come. The league written to last comes last. */
export type LeaguePositions = ReadonlyMap<string, Readonly<Record<string, number>>>;

const MAX_LEAGUES = 8;
const MAX_LENGTH = 4096;
const LEAGUE = /^league_[0-9a-f]{20}((~[a-z-]{1,30}\.\d{1,12}){1,10})$/;

/** Spells positions as `league_…~roster.12~scoring.3`, with `|` between leagues, which suits a header and a cookie. */
export function writePositions(leagues: LeaguePositions): string {
  let text = '';
  for (const [league, positions] of leagues) {
    text += text ? `|${league}` : league;
    for (const source of Object.keys(positions)) text += `~${source}.${positions[source] ?? 0}`;
  }
  return text;
}

/** Reads and merges any number of them. What is malformed is left out: positions only ever make a request wait. */
export function readPositions(...texts: readonly (string | null | undefined)[]): LeaguePositions {
  const leagues = new Map<string, Record<string, number>>();
  for (const text of texts) {
    for (const part of text ? text.slice(0, MAX_LENGTH).split('|') : []) {
      if (!LEAGUE.test(part)) continue;
      const [league = '', ...places] = part.split('~');
      const positions = leagues.get(league) ?? {};
      for (const place of places) {
        const dot = place.indexOf('.');
        const [source, position] = [place.slice(0, dot), Number(place.slice(dot + 1))];
        if (!Object.hasOwn(positions, source) || position > (positions[source] ?? 0)) positions[source] = position;
      }
      leagues.delete(league);
      leagues.set(league, positions);
    }
  }
  return leagues.size > MAX_LEAGUES ? new Map([...leagues].slice(-MAX_LEAGUES)) : leagues;
}
