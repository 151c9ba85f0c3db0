import type { Occasion } from '@warledger/ledger';
import { refuse, type Refused } from '@warledger/rules';
import type { Happening } from './evolve';

export type Decision = readonly Happening[] | Refused;
export type Now = Pick<Occasion, 'at' | 'position'>;

export const DAY_MS = 24 * 60 * 60 * 1000;
const FURTHEST_DAYS = 2 * 366;

export const NO_COMPETITION = refuse('competition-not-found', 'There is no such competition.');

export function daysAfter(time: string, days: number): string {
  return new Date(Date.parse(time) + days * DAY_MS).toISOString();
}

/** Times are compared as text, here and by the timer, so each is spelt in UTC. */
export function inUtc(time: string): string {
  return new Date(time).toISOString();
}

export function whyNotDeadline(deadline: string, at: string): Refused | undefined {
  if (Date.parse(deadline) <= Date.parse(at)) return refuse('deadline-past', 'The deadline must lie in the future.');
  const isFar = Date.parse(deadline) > Date.parse(daysAfter(at, FURTHEST_DAYS));
  return isFar ? refuse('deadline-too-far', 'The deadline can be at most two years away.') : undefined;
}
