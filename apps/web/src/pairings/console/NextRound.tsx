import { Alert, Badge, Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { hasCode } from '../../api/problems';
import { useLeague, useMemberName } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Refusal } from '../../ui/states';
import { count } from '../../ui/words';
import type { Competition } from '../reads';
import { placeOf } from '../words';
import { DeadlineField, deadlineIn } from './Deadline';
import { useSwapping } from './Swappable';

type Preview = Schemas['RoundPreview'];
type Wishes = Omit<Schemas['RoundWishes'], 'competitionId'>;

const WARNINGS = {
  rematch: 'Rematch',
  'second-bye': 'Second bye',
  'same-club': 'Same club',
  'same-alliance': 'Allies',
};

function asShown({ number, seed, pairings }: Preview): Wishes {
  const stated = pairings.map(({ table, forces }) => ({ table, forceIds: forces.map(({ forceId }) => forceId) }));
  return { number, seed, pairings: stated };
}

/** Players see nothing of a round until it is published. */
export function NextRound({ competition: { competitionId, format } }: { competition: Competition }): ReactNode {
  const { id: league, timeZone } = useLeague();
  const params = { path: { league } };
  const nameOf = useMemberName();
  const [preview, setPreview] = useState<Preview>();
  const draw = useMutation({
    mutationFn: (wishes: Wishes) =>
      api.post('/api/v1/leagues/{league}/rounds/preview', { params, body: { competitionId, ...wishes } }),
    onSuccess: setPreview,
  });
  const publish = useChange(
    (round: Wishes & { deadline: string }) =>
      api.post('/api/v1/leagues/{league}/rounds', { params, body: { competitionId, ...round } }),
    () => setPreview(undefined),
  );
  const swappable = useSwapping((swap) => preview && draw.mutate({ ...asShown(preview), swap }), draw.isPending);
  const drawButton = (
    <Button variant={preview ? 'default' : 'filled'} loading={draw.isPending} onClick={() => draw.mutate({})}>
      {preview ? 'Draw again' : 'Preview the next round'}
    </Button>
  );

  return (
    <Section title={preview ? `${preview.title}: preview` : 'Next round'} actions={drawButton}>
      <Text size="sm" c="dimmed">
        {preview ? 'To swap two forces, press one and then the other.' : 'Players see nothing until you publish.'}
      </Text>
      <Refusal error={draw.error} />
      {format === 'pods' && hasCode(draw.error, 'nothing-to-pair') && (
        <Text size="sm">To promote and relegate, press New competition and set up pods that are seeded by these.</Text>
      )}
      {preview && (
        <>
          {preview.unfinished > 0 && format === 'swiss' && (
            <Alert color="brass" role="status">
              With no result yet: {count(preview.unfinished, 'earlier fixture')}. Each is paired as a draw.
            </Alert>
          )}
          <Rows>
            {preview.pairings.map(({ table, pod, forces, warnings }) => (
              <li key={table}>
                <Text size="xs" c="dimmed" mb={4}>
                  {placeOf({ table, pod, forces })}
                </Text>
                <Group gap="xs">
                  {forces.map((each) =>
                    swappable(
                      each.forceId,
                      `${each.name} (${each.wins}-${each.draws}-${each.losses})`,
                      nameOf(each.memberId),
                    ),
                  )}
                  {forces.length === 1 && <Badge color="gray">Bye</Badge>}
                  {warnings.map((warning) => (
                    <Badge key={warning} color="red">
                      {WARNINGS[warning]}
                    </Badge>
                  ))}
                </Group>
              </li>
            ))}
          </Rows>
          {preview.leftOut.length > 0 && (
            <Text size="sm">On leave or dropped out: {preview.leftOut.map(({ name }) => name).join(', ')}.</Text>
          )}
          <Form
            action={`Publish ${preview.title}`}
            change={publish}
            disabled={draw.isPending}
            onSubmit={(text) => publish.mutate({ ...asShown(preview), deadline: deadlineIn(text, timeZone) })}
          >
            <DeadlineField days={14} />
          </Form>
        </>
      )}
    </Section>
  );
}
