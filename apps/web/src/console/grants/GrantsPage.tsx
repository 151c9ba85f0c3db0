import { Alert, Anchor, Box, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { Form } from '../../ui/Form';
import { Page, Section } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { ForceSelect } from '../ForceSelect';
import { useForces } from '../lists';
import { amountIn, UnitFields, unitGrantIn } from './UnitFields';

export function Component(): ReactNode {
  const query = useForces(useSeason().seasonId);
  const [forceId, setForceId] = useState('');
  return (
    <Page
      title="Grants and penalties"
      lead="Each goes into the force’s history, with your reason."
      actions={<SeasonPicker />}
    >
      <Box maw={720}>
        <Section title="Give or take">
          <Loaded query={query}>
            {(forces) =>
              forces.length === 0 ? (
                <Empty>Nobody has started a force yet.</Empty>
              ) : (
                <>
                  <ForceSelect
                    forces={forces}
                    value={forceId}
                    onChange={(event) => setForceId(event.currentTarget.value)}
                  />
                  {forces.some((force) => force.forceId === forceId) && <Grant key={forceId} forceId={forceId} />}
                </>
              )
            }
          </Loaded>
        </Section>
      </Box>
    </Page>
  );
}

function Grant({ forceId }: { forceId: string }): ReactNode {
  const { id: league, home } = useLeague();
  const params = { path: { league, forceId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}', { params });
  const [unitId, setUnitId] = useState('');
  const [made, setMade] = useState(0);
  const change = useChange(
    (body: Schemas['NewGrant']) => api.post('/api/v1/leagues/{league}/cards/{forceId}/grants', { params, body }),
    () => setMade(made + 1),
  );
  return (
    <Loaded query={query}>
      {({ name, rp, supplyLimit, cards }) => {
        const card = cards.find((each) => each.unitId === unitId);
        return (
          <Stack gap="sm">
            <Form
              key={made}
              action="Record it"
              change={change}
              onSubmit={(text) =>
                change.mutate({
                  reason: text('reason'),
                  rp: amountIn(text('rp')),
                  supplyLimit: amountIn(text('supplyLimit')),
                  ...(card && { unitId, ...unitGrantIn(text) }),
                })
              }
            >
              <SimpleGrid cols={2} style={{ alignItems: 'end' }}>
                <TextInput name="rp" type="number" label="RP" description={`It has ${rp}. A minus takes away.`} />
                <TextInput
                  name="supplyLimit"
                  type="number"
                  label="Supply Limit"
                  description={`It has ${supplyLimit}.`}
                />
              </SimpleGrid>
              <NativeSelect
                label="Unit"
                description="For XP, honours and scars."
                value={unitId}
                data={[
                  { value: '', label: 'No unit' },
                  ...cards.map((each) => ({ value: each.unitId, label: each.name })),
                ]}
                onChange={(event) => setUnitId(event.currentTarget.value)}
              />
              {card && <UnitFields key={unitId} card={card} />}
              <Textarea name="reason" label="Reason" description="The league can read it." maxLength={2000} required />
            </Form>
            {change.isSuccess && (
              <Alert role="status">
                Recorded.{' '}
                <Anchor component={Link} to={`${home}/forces/${forceId}`} inherit>
                  See {name}
                </Anchor>
              </Alert>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
