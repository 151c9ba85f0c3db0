import { refuse, type Refused } from '../refusal';
import type { CampaignMap, Site } from './plan';

export interface Contestant {
  /** Its alliance, or the force itself in a campaign with none. A guest, or a force outside the alliances, has none. */
  readonly contenderId?: string;
  readonly outcome: 'win' | 'draw' | 'loss';
}

/** Who holds a site after a battle for it. Among allies, the one with most forces on the winning side takes it. */
export function holderAfter(holder: string | undefined, sides: readonly Contestant[]): string | undefined {
  const forces = new Map<string, number>();
  for (const { contenderId, outcome } of sides) {
    if (contenderId && outcome === 'win') forces.set(contenderId, (forces.get(contenderId) ?? 0) + 1);
  }
  if (holder && forces.has(holder)) return holder;
  const [first, second] = [...forces].sort(([, a], [, b]) => b - a);
  return first && first[1] !== second?.[1] ? first[0] : holder;
}

/**
 * Asked when a battle is declared and never again, so that no later ruling can undo a conquest by cutting the road to
 * it. Whoever holds nothing may land anywhere.
 */
export function checkReach(
  { links, linkedOnly }: CampaignMap,
  { siteId, name }: Site,
  holders: ReadonlyMap<string, string | undefined>,
  contenders: readonly string[],
): Refused | undefined {
  if (!linkedOnly) return undefined;
  const neighbours = links.flatMap(({ from, to }) => (from === siteId ? [to] : to === siteId ? [from] : []));
  const bordering = new Set(neighbours.map((each) => holders.get(each)));
  const landed = new Set(holders.values());
  const attackers = contenders.filter((each) => each !== holders.get(siteId));
  if (attackers.some((each) => bordering.has(each) || !landed.has(each))) return undefined;
  return refuse('site-out-of-reach', `No attacker in this battle holds a site that is linked to ${name}.`);
}
