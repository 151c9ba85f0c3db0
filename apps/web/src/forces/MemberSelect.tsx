import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Loaded } from '../ui/states';

/** The `memberId` field of a form. */
export function MemberSelect({ label, initially }: { label: string; initially?: string }): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/members', { params });
  return (
    <Loaded query={query}>
      {({ members }) => (
        <NativeSelect
          name="memberId"
          label={label}
          defaultValue={initially}
          data={members.filter(({ left }) => !left).map(({ memberId, name }) => ({ value: memberId, label: name }))}
        />
      )}
    </Loaded>
  );
}
