import type { DomainEvent, Pacing } from '@warledger/contracts';
import { put, type Ledger, type Projection } from '@warledger/ledger';
import { leagueFacts, THE_LEAGUE } from './lookups';

/** Each season's pacing, for a service that listens to league. */
export const pacingFacts: Projection<Pacing, DomainEvent> = {
  name: 'pacing',
  version: 1,
  hot: true,
  project: ({ type, data }) => (type === 'PacingSet' ? [put(data.seasonId, data.pacing)] : []),
};

export type SeasonPacing = Pacing & { readonly timeZone: string };

/** Undefined until an organiser sets it. */
export async function pacingOf(ledger: Ledger, league: string, seasonId: string): Promise<SeasonPacing | undefined> {
  const pacing = await ledger.read(pacingFacts).get(league, seasonId);
  const facts = pacing && (await ledger.read(leagueFacts).get(league, THE_LEAGUE));
  return facts && { ...pacing, timeZone: facts.timeZone };
}
