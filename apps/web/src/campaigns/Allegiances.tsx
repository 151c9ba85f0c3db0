import { NativeSelect, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { Line } from '../console/Line';
import { useForces } from '../console/lists';
import { Searched } from '../console/Searched';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { DialogButton } from '../ui/Dialog';
import { CsvLink } from '../ui/Download';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { Banner } from './Banner';
import { useAllegiances, type Contender } from './reads';

type Force = Schemas['AlliedForce'];

/** Who fights for whom, the reader's own forces first. */
export function Allegiances({ alliances }: { alliances: readonly Contender[] }): ReactNode {
  const { me, isOrganiser } = useLeague();
  const { seasonId: season, closedAt } = useSeason();
  const isOpen = useMoment() === undefined && !closedAt;
  const allegiances = useAllegiances(season);
  const own = useForces(season).data?.filter(({ memberId }) => memberId === me?.memberId) ?? [];
  const isMine = (force: Force): boolean => own.some(({ forceId }) => forceId === force.forceId);
  const line = (force: Force): ReactNode => (
    <Line key={force.forceId} title={force.name} detail={force.alliance ? <Banner of={force.alliance} /> : 'Unaligned'}>
      {isOpen && (isOrganiser || (isMine(force) && !force.assigned)) && (
        <DialogButton
          label={force.alliance ? 'Change' : 'Join an alliance'}
          title={`Alliance of ${force.name}`}
          size="xs"
        >
          {(close) => <Choice force={force} alliances={alliances} close={close} />}
        </DialogButton>
      )}
    </Line>
  );
  return (
    <Section title="Forces" actions={<CsvLink path="phases/forces.csv" query={{ season }} of="the forces" />}>
      <Loaded query={allegiances}>
        {(forces) =>
          forces.length === 0 ? (
            <Empty>No force has joined this season yet.</Empty>
          ) : (
            <Searched items={forces.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)))} label="Find a force">
              {line}
            </Searched>
          )
        }
      </Loaded>
    </Section>
  );
}

function Choice(props: { force: Force; alliances: readonly Contender[]; close: () => void }): ReactNode {
  const { force, alliances, close } = props;
  const { id: league, isOrganiser } = useLeague();
  const params = { path: { league, forceId: force.forceId } };
  const change = useChange(
    (body: { allianceId?: string; since?: string }) =>
      api.put('/api/v1/leagues/{league}/forces/{forceId}/alliance', { params, body }),
    close,
  );
  const save = (text: (name: string) => string): void =>
    change.mutate({
      allianceId: text('alliance') || undefined,
      since: text('since') ? new Date(`${text('since')}T00:00`).toISOString() : undefined,
    });
  return (
    <Form action="Save" change={change} onSubmit={save}>
      <NativeSelect
        name="alliance"
        label="Fights for"
        defaultValue={force.alliance?.id}
        data={[...alliances.map(({ id, name }) => ({ value: id, label: name })), { value: '', label: 'Nobody' }]}
      />
      {isOrganiser ? (
        <TextInput name="since" type="date" label="Since" description="Its battles from that day change sides too." />
      ) : (
        <Text size="sm">Battles that it fought for another alliance stay with that one.</Text>
      )}
    </Form>
  );
}
