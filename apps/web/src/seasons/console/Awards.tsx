import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { ForceSelect } from '../../console/ForceSelect';
import { Line } from '../../console/Line';
import { useForces } from '../../console/lists';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty, Loaded } from '../../ui/states';
import { useResults } from '../reads';

export function Awards({ seasonId }: { seasonId: string }): ReactNode {
  const league = useLeague().id;
  const withdraw = (awardId: string): Promise<unknown> =>
    api.delete('/api/v1/leagues/{league}/season-results/{seasonId}/awards/{awardId}', {
      params: { path: { league, seasonId, awardId } },
    });
  const give = (
    <DialogButton label="Give an award" size="xs">
      {(close) => <GiveAward seasonId={seasonId} close={close} />}
    </DialogButton>
  );
  return (
    <Section title="Awards" actions={give}>
      <Loaded query={useResults(seasonId)}>
        {({ awards }) =>
          awards.length === 0 ? (
            <Empty>None yet. Awards appear on the results page.</Empty>
          ) : (
            <Rows>
              {awards.map(({ awardId, title, name }) => (
                <Line key={awardId} title={title} detail={name}>
                  <ConfirmButton label="Withdraw" title={`Withdraw ${title}`} size="xs" send={() => withdraw(awardId)}>
                    {name} will no longer hold it.
                  </ConfirmButton>
                </Line>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}

function GiveAward({ seasonId, close }: { seasonId: string; close: () => void }): ReactNode {
  const params = { path: { league: useLeague().id, seasonId } };
  const give = useChange(
    (body: { title: string; forceId: string }) =>
      api.post('/api/v1/leagues/{league}/season-results/{seasonId}/awards', { params, body }),
    close,
  );
  return (
    <Form
      action="Give it"
      change={give}
      onSubmit={(text) => give.mutate({ title: text('title'), forceId: text('forceId') })}
    >
      <TextInput
        name="title"
        label="Title"
        description="Such as Best Painted or Best Sport."
        maxLength={100}
        required
        data-autofocus
      />
      <Loaded query={useForces(seasonId)}>{(forces) => <ForceSelect name="forceId" forces={forces} />}</Loaded>
    </Form>
  );
}
