import { Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '@warledger/client';
import { api, useChange } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { ForceSelect } from '../../console/ForceSelect';
import { useForces } from '../../console/lists';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import type { Competition } from '../reads';
import { describe } from '../words';
import { figureIn, TermFields, termsIn } from './TermFields';

const COMPETITION = '/api/v1/leagues/{league}/competitions/{competitionId}';

interface Props {
  readonly competition: Competition;
  readonly close: () => void;
}

export function Settings({ competition }: Pick<Props, 'competition'>): ReactNode {
  const { competitionId, name, format, open, rounds, champion } = competition;
  const params = { path: { league: useLeague().id, competitionId } };
  return (
    <Section title={name}>
      <Text size="sm" c="dimmed">
        {describe(competition)}
      </Text>
      {champion && <Text fw={600}>{champion.name} is the champion.</Text>}
      <Group gap="xs">
        <DialogButton label="Change the terms">
          {(close) => <Terms competition={competition} close={close} />}
        </DialogButton>
        {!open && format !== 'knockout' && (
          <DialogButton label="Add a force">
            {(close) => <Entry competition={competition} close={close} />}
          </DialogButton>
        )}
        {rounds.length === 0 && (
          <ConfirmButton label="Remove" title={`Remove ${name}?`} send={() => api.delete(COMPETITION, { params })}>
            A competition can be removed until it has a fixture.
          </ConfirmButton>
        )}
      </Group>
    </Section>
  );
}

function Terms({ competition, close }: Props): ReactNode {
  const { competitionId, format } = competition;
  const params = { path: { league: useLeague().id, competitionId } };
  const change = useChange((body: Schemas['CompetitionChanges']) => api.patch(COMPETITION, { params, body }), close);
  return (
    <Form action="Save" change={change} onSubmit={(text) => change.mutate(termsIn(text, format))}>
      <TermFields format={format} terms={competition} />
    </Form>
  );
}

function Entry({ competition: { competitionId, seasonId, pods }, close }: Props): ReactNode {
  const params = { path: { league: useLeague().id, competitionId } };
  const change = useChange(
    (body: Schemas['LateEntrant']) => api.post(`${COMPETITION}/entrants`, { params, body }),
    close,
  );
  return (
    <Form
      action="Add it"
      change={change}
      onSubmit={(text) => change.mutate({ forceId: text('forceId'), pod: figureIn(text, 'pod') })}
    >
      <Loaded query={useForces(seasonId)}>{(forces) => <ForceSelect name="forceId" forces={forces} />}</Loaded>
      {pods && <NativeSelect name="pod" label="Pod" data={Array.from({ length: pods }, (_, pod) => `${pods - pod}`)} />}
    </Form>
  );
}
