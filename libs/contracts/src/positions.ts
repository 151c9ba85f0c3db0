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
  return [...leagues]
    .map(([league, positions]) => [league, ...Object.entries(positions).map((pair) => pair.join('.'))].join('~'))
    .join('|');
}

/** Reads and merges any number of them. What is malformed is left out: positions only ever make a request wait. */
export function readPositions(...texts: readonly (string | null | undefined)[]): LeaguePositions {
  const leagues = new Map<string, Record<string, number>>();
  for (const part of texts.flatMap((text) => text?.slice(0, MAX_LENGTH).split('|') ?? [])) {
    if (!LEAGUE.test(part)) continue;
    const [league = '', ...places] = part.split('~');
    const positions = new Map(Object.entries(leagues.get(league) ?? {}));
    for (const [source = '', position] of places.map((place) => place.split('.'))) {
      positions.set(source, Math.max(Number(position), positions.get(source) ?? 0));
    }
    leagues.delete(league);
    leagues.set(league, Object.fromEntries(positions));
  }
  return new Map([...leagues].slice(-MAX_LEAGUES));
}
