import type { DomainEvent } from '@warledger/contracts';
import type { Commit, Ledger } from '@warledger/ledger';
import { pastOf } from '@warledger/rules/carry-over';
import { force } from './force';
import type { ForceInput } from './inputs';

/** The old force's past is copied into the input, so that nothing done to it later can alter the new one. */
export async function withCarriedPast(
  input: ForceInput,
  { league, events }: Commit<DomainEvent>,
  ledger: Ledger,
): Promise<ForceInput> {
  const carried = events.find((event) => event.type === 'ForceCarriedOver')?.data;
  if (!carried || carried.afresh || input.type !== 'FollowRoster') return input;
  const { state } = await ledger.stateOf(force, league, carried.from.forceId);
  const past = pastOf(state.books, carried.units);
  return { ...input, data: { ...input.data, changes: [...input.data.changes, { kind: 'carried-over', past }] } };
}
