import { Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQueries } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import type { Competition } from '../reads';
import { FORMATS } from '../words';
import { useSwapping } from './Swappable';
import { figureIn, TermFields, termsIn } from './TermFields';

type Request = Schemas['NewCompetition'];

const SUGGESTED = { size: 'strike-force', walkoverVp: 0, moves: 2, reach: 5, challengesPerMonth: 2, challengeDays: 14 };

export function NewCompetition({ seasonId, close }: { seasonId: string; close: () => void }): ReactNode {
  const { id: league, seasons } = useLeague();
  const params = { path: { league } };
  const [format, setFormat] = useState<Competition['format']>('swiss');
  const create = useChange(
    (body: Request) => api.post('/api/v1/leagues/{league}/competitions', { params, body }),
    close,
  );
  const preview = useMutation({
    mutationFn: (body: Request) => api.post('/api/v1/leagues/{league}/competitions/preview', { params, body }),
  });
  const earlier = useQueries({
    queries: seasons.map(({ seasonId: season }) =>
      reads.queryOptions('get', '/api/v1/leagues/{league}/competitions', { params: { ...params, query: { season } } }),
    ),
  }).flatMap(({ data }, index) =>
    (data?.competitions ?? []).map(({ competitionId, name }) => ({
      value: competitionId,
      label: `${name} (${seasons[index]?.name ?? ''})`,
    })),
  );

  // A Swiss has no seeds to look at.
  const step = format === 'swiss' ? create : preview;
  const submit = (text: (name: string) => string): void =>
    step.mutate({
      ...termsIn(text, format),
      format,
      seasonId,
      cut: figureIn(text, 'cut'),
      podSize: figureIn(text, 'podSize'),
      follows: text('follows') || undefined,
    });
  return (
    <>
      <div hidden={preview.isSuccess}>
        <Form action={format === 'swiss' ? 'Set it up' : 'See the seeds'} change={step} onSubmit={submit}>
          <NativeSelect
            label="Format"
            value={format}
            data={Object.entries(FORMATS).map(([value, label]) => ({ value, label }))}
            onChange={(event) => setFormat(event.currentTarget.value as Competition['format'])}
          />
          <TermFields format={format} terms={SUGGESTED} />
          {format === 'pods' && <TextInput type="number" name="podSize" label="Forces in a pod" defaultValue={6} />}
          {format === 'knockout' && <TextInput type="number" name="cut" label="Forces in the cut" defaultValue={8} />}
          {format !== 'swiss' && (
            <NativeSelect
              name="follows"
              label="Seeded by"
              description="Pods that follow pods apply promotion and relegation."
              data={[{ value: '', label: "The season's standings" }, ...earlier]}
            />
          )}
        </Form>
      </div>
      {preview.isSuccess && (
        <Seeds seeding={preview.data} request={preview.variables} create={create} back={preview.reset} />
      )}
    </>
  );
}

interface SeedsProps {
  readonly seeding: Schemas['SeedingPreview'];
  readonly request: Request;
  readonly create: { readonly isPending: boolean; readonly error: unknown; mutate(request: Request): void };
  readonly back: () => void;
}

function Seeds({ seeding: { seed, entrants }, request, create, back }: SeedsProps): ReactNode {
  const [order, setOrder] = useState(entrants.map(({ forceId }) => forceId));
  const names = new Map(entrants.map(({ forceId, name }) => [forceId, name]));
  const swappable = useSwapping(([a, b]) => setOrder(order.map((each) => (each === a ? b : each === b ? a : each))));
  const submit = (): void => create.mutate({ ...request, follows: undefined, forceIds: order, seed });
  return (
    <Form action="Set it up" change={create} onSubmit={submit}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm">To swap two forces, press one and then the other.</Text>
        <Button variant="subtle" flex="none" onClick={back}>
          Back
        </Button>
      </Group>
      {order.map((forceId, index) => {
        const pod = entrants[index]?.pod;
        return (
          <Stack key={forceId} gap={4} align="flex-start">
            {pod !== entrants[index - 1]?.pod && <Text fw={600}>Pod {pod}</Text>}
            {swappable(forceId, `${index + 1}. ${names.get(forceId) ?? ''}`)}
          </Stack>
        );
      })}
    </Form>
  );
}
