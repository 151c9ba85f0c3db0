import { NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Loaded } from '../ui/states';

async function readClubs(league: string): Promise<Map<string, string>> {
  const byMember = new Map<string, string>();
  let after: string | undefined;
  do {
    const page = await api.get('/api/v1/leagues/{league}/clubs', { params: { path: { league }, query: { after } } });
    for (const { memberId, club } of page.clubs) byMember.set(memberId, club);
    after = page.next;
  } while (after);
  return byMember;
}

/** For one member or, without one, for whomever an organiser chooses. */
export function ClubButton({ memberId }: { memberId?: string }): ReactNode {
  return (
    <DialogButton label={memberId ? 'Your club' : 'Clubs'} size={memberId ? 'xs' : undefined}>
      {(close) => <ClubForm own={memberId} close={close} />}
    </DialogButton>
  );
}

function ClubForm({ own, close }: { own?: string; close: () => void }): ReactNode {
  const { id: league, me } = useLeague();
  const [memberId = '', choose] = useState(own ?? me?.memberId);
  const known = useId();
  const clubs = useQuery({ queryKey: ['clubs', league], queryFn: () => readClubs(league) });
  const members = reads.useQuery('get', '/api/v1/leagues/{league}/members', { params: { path: { league } } });
  const change = useChange(
    (club: string) =>
      api.put('/api/v1/leagues/{league}/clubs/{memberId}', {
        params: { path: { league, memberId } },
        body: { club: club.trim() || undefined },
      }),
    own ? close : undefined,
  );
  return (
    <Loaded query={clubs}>
      {(byMember) => (
        <Form action="Save" change={change} onSubmit={(text) => change.mutate(text('club'))}>
          {!own && (
            <NativeSelect
              label="Player"
              value={memberId}
              onChange={(event) => choose(event.currentTarget.value)}
              data={members.data?.members.map((each) => ({
                value: each.memberId,
                label: `${each.name} (${byMember.get(each.memberId) ?? 'no club'})`,
              }))}
            />
          )}
          <TextInput
            key={memberId}
            name="club"
            label="Club"
            description="A Swiss can keep the players of one club apart. Leave it empty for none."
            defaultValue={byMember.get(memberId)}
            maxLength={80}
            list={known}
          />
          <datalist id={known}>
            {[...new Set(byMember.values())].map((club) => (
              <option key={club} value={club} />
            ))}
          </datalist>
        </Form>
      )}
    </Loaded>
  );
}
