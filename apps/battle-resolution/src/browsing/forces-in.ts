import type { Ledger } from '@warledger/ledger';
import { forceFacts } from '@warledger/platform';
import type { Battle } from '../battle/state';
import type { Forces } from './views';

/** The forces and guests of some battles, under today's names. */
export async function forcesIn(ledger: Ledger, league: string, rows: readonly { battle: Battle }[]): Promise<Forces> {
  const ids = new Set(rows.flatMap(({ battle }) => battle.sides.map(({ forceId }) => forceId)));
  const digests = rows.flatMap(({ battle }) => battle.guests ?? []).map(({ nameDigest }) => nameDigest);
  const [forces, guestNames] = await Promise.all([
    ledger.read(forceFacts).getMany(league, [...ids]),
    ledger.vault.getMany(league, digests),
  ]);
  return { facts: new Map(forces.map((force) => [force.forceId, force])), guestNames };
}
