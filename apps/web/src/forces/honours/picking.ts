import type { Schemas } from '@warledger/client';
import { checkHonourFits, checkWeapon, modifiableWeapons, type Honour } from '@warledger/rules';
import type { Card, ForceInView } from '../force';
import type { Option } from './inputs';

export type HonourPick = Omit<Schemas['NewHonour'], 'unitId' | 'replaces'>;

/** What each way of picking an honour is given. */
export interface Picking {
  /** The card once it has given up any honour that the new one replaces. */
  readonly card: Card;
  readonly change: { readonly isPending: boolean; readonly error: unknown };
  /** The card is full, and the honour to give up has not been named. */
  readonly blocked: boolean;
  readonly take: (pick: HonourPick) => void;
}

export function honourOption(
  { pack, force }: ForceInView,
  card: Card,
  honour: Honour,
  summary: string | undefined,
): Option {
  const books = {
    ...force,
    departed: [],
    cards: force.cards.map((each) => (each.unitId === card.unitId ? card : each)),
  };
  return {
    value: honour.name,
    label: honour.name,
    summary,
    closed: checkHonourFits(pack, books, card, honour)?.refused.detail,
  };
}

export function weaponOptions(card: Card): Option[] {
  return [...new Set(modifiableWeapons(card))].map((weapon) => ({
    value: weapon,
    label: weapon,
    closed: checkWeapon(card, weapon)?.refused.detail,
  }));
}

export const isOpen = ({ closed }: Option): boolean => closed === undefined;
