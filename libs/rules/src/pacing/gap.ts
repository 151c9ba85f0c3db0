import type { Card } from '../crusade/card';
import type { CrusadePack } from '../crusade/pack/pack';
import { crusadePoints, total } from '../crusade/standing';
import { refuse, type Refused } from '../refusal';

/** The most Crusade points that an army from these cards could have: scarred units may stay at home. */
export function mostCrusadePoints(pack: CrusadePack, cards: readonly Card[]): number {
  return total(cards, (card) => Math.max(0, crusadePoints(pack, card)));
}

/** Only the stronger army is refused, because only it can close the gap. */
export function checkGap(limit: number, name: string, own: number, opposing: number): Refused | undefined {
  if (own - opposing <= limit) return undefined;
  return refuse(
    'gap-too-wide',
    `${name} would field ${own} Crusade points against at most ${opposing}, and this season allows a gap of ${limit}. ` +
      `Field ${opposing + limit} or fewer, or ask an organiser to record the game.`,
  );
}
