import type { Schemas } from '@warledger/client';
import type { OverLimitPolicy } from '@warledger/rules';
import { count } from '../ui/words';

type Summary = Pick<Schemas['CatalogueVersion'], 'edition' | 'datasheets' | 'enhancements'>;

export const contents = ({ edition, datasheets, enhancements }: Summary): string =>
  `${edition}: ${count(datasheets, 'datasheet')} and ${count(enhancements, 'Enhancement')}`;

export const POLICIES: Readonly<Record<OverLimitPolicy, { label: string; description: string }>> = {
  'stay-over': { label: 'Stay over', description: 'It keeps every unit, and can add no points until it fits.' },
  'raise-limit': { label: 'Raise the limit', description: 'Its Supply Limit rises by the difference, for free.' },
  'advance-rp': { label: 'Advance RP', description: 'It buys more supply at once, and owes any RP that it lacks.' },
};
