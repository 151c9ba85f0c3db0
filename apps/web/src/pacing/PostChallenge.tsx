import { NativeSelect, TextInput } from '@mantine/core';
import type { Answer } from '@warledger/client';
import type { CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useLikelySize } from '../battles/likely-size';
import { useLeague, useMemberName } from '../league/league';
import { Form } from '../ui/Form';

export type Force = Answer<'get', '/api/v1/leagues/{league}/forces'>['forces'][number];

/** Forces to pick from: the reader's own, and then by name. */
export function useForceOptions(): (forces: readonly Force[]) => { value: string; label: string }[] {
  const { me } = useLeague();
  const nameOf = useMemberName();
  const rank = ({ memberId }: Force): number => (memberId === me?.memberId ? 0 : 1);
  return (forces) =>
    [...forces]
      .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
      .map(({ forceId, name, memberId }) => ({ value: forceId, label: `${name} (${nameOf(memberId)})` }));
}

interface PostProps {
  readonly pack: CrusadePack;
  readonly forces: readonly Force[];
  readonly close: () => void;
}

export function PostChallenge({ pack, forces, close }: PostProps): ReactNode {
  const { id: league, actsFor } = useLeague();
  const optionsOf = useForceOptions();
  const own = optionsOf(forces.filter(({ memberId }) => actsFor(memberId)));
  const [forceId, setForceId] = useState(own[0]?.value ?? '');
  const player = forces.find((force) => force.forceId === forceId)?.memberId;
  const likelySize = useLikelySize(pack, forceId);
  const [chosenSize, setSize] = useState<string>();
  const size = chosenSize ?? likelySize;
  const change = useChange(
    (text: (name: string) => string) =>
      api.post('/api/v1/leagues/{league}/challenges', {
        params: { path: { league } },
        body: {
          forceId,
          size,
          to: text('to') || undefined,
          playAt: text('playAt') ? new Date(text('playAt')).toISOString() : undefined,
          where: text('where').trim() || undefined,
        },
      }),
    close,
  );
  return (
    <Form action="Post it" change={change} onSubmit={(text) => change.mutate(text)}>
      {own.length > 1 && (
        <NativeSelect
          label="Force"
          data={own}
          value={forceId}
          onChange={(event) => setForceId(event.currentTarget.value)}
        />
      )}
      <NativeSelect
        name="to"
        label="Opponent"
        data={[{ value: '', label: 'Anybody' }, ...optionsOf(forces.filter(({ memberId }) => memberId !== player))]}
      />
      <NativeSelect
        value={size}
        onChange={(event) => setSize(event.currentTarget.value)}
        label="Battle size"
        data={pack.battleSizes.map(({ id, name, points }) => ({ value: id, label: `${name} (${points} points)` }))}
      />
      <TextInput
        name="playAt"
        type="datetime-local"
        label="When"
        description="The challenge expires then or, with no time, in two weeks."
      />
      <TextInput name="where" label="Where" description="Only members see this." maxLength={200} />
    </Form>
  );
}
