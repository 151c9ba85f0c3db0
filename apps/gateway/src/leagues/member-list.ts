import { API, type Role } from '@warledger/contracts';
import type { Caller } from '@warledger/platform';
import type { Upstreams } from '../proxy/upstreams';

export interface ListedMember {
  readonly memberId: string;
  readonly name: string;
  readonly role: Role;
  readonly hasAccount: boolean;
  readonly joinedAt: string;
  readonly left: boolean;
}

/** Those of the moment asked for, under today's names: names are kept beside the log, by the league service alone. */
export async function membersOf(upstreams: Upstreams, { principal, league }: Caller): Promise<ListedMember[]> {
  const path = `${API}/leagues/${league}/members`;
  return (await upstreams.read<{ members: ListedMember[] }>('league', principal, path)).members;
}
