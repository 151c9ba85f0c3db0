import { Radio, Stack, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, reads, useChange } from '../api/api';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Refusal } from '../ui/states';
import { count } from '../ui/words';

/** The `how` field of a form: `whole` or `afresh`. */
export function HowToGoOn(): ReactNode {
  return (
    <Radio.Group name="how" label="What comes along" defaultValue="whole">
      <Stack gap="sm" mt="xs">
        <Radio value="whole" label="Carry over" description="Units, XP, honours, scars, RP and Supply Limit." />
        <Radio value="afresh" label="Start afresh" description="Only the name, faction and player." />
      </Stack>
    </Radio.Group>
  );
}

/** Offers a member their forces of closed seasons. Shows nothing if they have none. */
export function BringForces(): ReactNode {
  const { id: league, seasons } = useLeague();
  const params = { path: { league }, query: { season: useSeason().seasonId } };
  const enabled = seasons.some(({ closedAt }) => closedAt);
  const { data, error } = reads.useQuery('get', '/api/v1/leagues/{league}/forces/carry-over', { params }, { enabled });
  if (!data?.forces.length) return <Refusal error={error} />;
  return (
    <Section title="From earlier seasons">
      <Rows>
        {data.forces.map((force) => (
          <Line
            key={force.forceId}
            title={force.name}
            detail={`${seasons.find(({ seasonId }) => seasonId === force.seasonId)?.name ?? ''} · ${count(force.unitCount, 'unit')}`}
          >
            <DialogButton label="Bring it along" title={`Bring ${force.name} along`} size="xs">
              {() => <Bring force={force} />}
            </DialogButton>
          </Line>
        ))}
      </Rows>
    </Section>
  );
}

function Bring({ force: { forceId, name } }: { force: Schemas['ForceSummary'] }): ReactNode {
  const { id: league, home } = useLeague();
  const season = useSeason();
  const navigate = useNavigate();
  const bring = useChange(
    (body: { name: string; afresh: boolean }) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/carry-over', {
        params: { path: { league, forceId } },
        body: { ...body, seasonId: season.seasonId },
      }),
    ({ id }) => navigate(`${home}/forces/${id}`),
  );
  return (
    <Form
      action={`Join ${season.name}`}
      change={bring}
      onSubmit={(text) => bring.mutate({ name: text('name'), afresh: text('how') === 'afresh' })}
    >
      <TextInput name="name" label="Name" description="A force goes on only once." defaultValue={name} required />
      <HowToGoOn />
    </Form>
  );
}
