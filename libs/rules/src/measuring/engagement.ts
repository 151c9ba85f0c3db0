import type { Distances } from './distances';
import { closest, tellGap, tellReach, within, type Piece } from './pieces';
import type { Engagement } from './table';

export function engagementOf({ engagement }: Distances, own: readonly Piece[], enemies: readonly Piece[]): Engagement {
  const [models, units] = [new Set<number>(), new Set<string>()];
  let first: [Piece, Piece] | undefined;
  for (const a of own) {
    for (const b of enemies) {
      if ((models.has(a.index) && units.has(b.unit)) || !within(a, b, engagement)) continue;
      models.add(a.index);
      units.add(b.unit);
      first ??= [a, b];
    }
  }
  const pair = first ?? closest(own, enemies);
  const reason = pair
    ? `${tellGap(pair)}, ${first ? 'within' : 'outside'} Engagement Range of ${tellReach(engagement)}.`
    : 'No enemy is on the table.';
  return { with: [...units], models: [...models], reason };
}
