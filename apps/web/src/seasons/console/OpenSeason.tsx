import { NativeSelect, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { KINDS, type Season } from '../reads';

export function OpenSeason({ close }: { close: () => void }): ReactNode {
  const params = { path: { league: useLeague().id } };
  const [, setSearch] = useSearchParams();
  const [kind, setKind] = useState<Season['kind']>('crusade');
  const missions = reads.useQuery('get', '/api/v1/packs').data?.packs.filter((pack) => pack.kind === 'missions') ?? [];
  // Packs come oldest first, so each keeps its latest name.
  const packs = [...new Map(missions.map(({ id, name }) => [id, { value: id, label: name }])).values()];
  const open = useChange(
    (body: Pick<Season, 'name' | 'kind' | 'missionPack'>) =>
      api.post('/api/v1/leagues/{league}/seasons', { params, body }),
    ({ id }) => {
      close();
      setSearch({ season: id });
    },
  );
  return (
    <Form
      action="Open the season"
      change={open}
      onSubmit={(text) =>
        open.mutate({ name: text('name').trim(), kind, missionPack: text('missionPack') || undefined })
      }
    >
      <Text>It becomes the current season, with its own forces and standings. Earlier seasons go on.</Text>
      <TextInput name="name" label="Season’s name" maxLength={100} required data-autofocus />
      <Radio.Group
        label="What is played"
        value={kind}
        onChange={(value) => setKind(value === 'crusade' ? value : 'matched-play')}
      >
        <Stack gap="sm" mt="xs">
          <Radio value="crusade" label={KINDS.crusade} description="Forces keep an Order of Battle and earn XP." />
          <Radio
            value="matched-play"
            label={KINDS['matched-play']}
            description="Entrants submit a list by a deadline."
          />
        </Stack>
      </Radio.Group>
      {kind === 'matched-play' && packs.length > 0 && (
        <NativeSelect
          name="missionPack"
          label="Missions"
          data={[{ value: '', label: 'Chosen for each battle' }, ...packs]}
        />
      )}
    </Form>
  );
}
