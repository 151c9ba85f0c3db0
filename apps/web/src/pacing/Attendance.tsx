import { Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { When } from '../ui/When';

type Force = Schemas['ForceAttendance'];
type Attendance = Force['attendance'];

const MOVES: Readonly<Record<Attendance, readonly [label: string, consequence: string]>> = {
  active: ['Return', 'can be attacked, challenged and paired again.'],
  'on-leave': [
    'Go on leave',
    'cannot be attacked, challenged or paired until it returns. Battles already arranged stand.',
  ],
  dropped: ['Drop out', 'fights no new battles this season. Its results stand, and it can return later.'],
};

export function AbsenceInWords({ force: { attendance, since, nextRpAt } }: { force: Force }): ReactNode {
  return (
    <>
      {attendance === 'on-leave' ? 'On leave since' : 'Dropped out on'} {since && <When at={since} dayOnly />}.{' '}
      {nextRpAt && (
        <>
          Next gains RP on <When at={nextRpAt} dayOnly />.
        </>
      )}
    </>
  );
}

export function AttendanceActions({ force }: { force: Force }): ReactNode {
  const open: Attendance[] = force.attendance === 'dropped' ? ['active'] : ['active', 'on-leave', 'dropped'];
  return open
    .filter((attendance) => attendance !== force.attendance)
    .map((attendance) => (
      <DialogButton key={attendance} label={MOVES[attendance][0]} size="xs">
        {(close) => <Move force={force} attendance={attendance} close={close} />}
      </DialogButton>
    ));
}

function Move({ force, attendance, close }: { force: Force; attendance: Attendance; close: () => void }): ReactNode {
  const { id: league, isOrganiser } = useLeague();
  const [label, consequence] = MOVES[attendance];
  const change = useChange(
    (since: string) =>
      api.put('/api/v1/leagues/{league}/forces/{forceId}/attendance', {
        params: { path: { league, forceId: force.forceId } },
        body: { attendance, since: since ? new Date(`${since}T00:00`).toISOString() : undefined },
      }),
    close,
  );
  return (
    <Form
      action={label}
      change={change}
      danger={attendance === 'dropped'}
      onSubmit={(text) => change.mutate(text('since'))}
    >
      <Text>
        {force.name} {consequence}
      </Text>
      {isOrganiser && attendance === 'on-leave' && (
        <TextInput name="since" type="date" label="Away since" description="Leave it empty to begin now." />
      )}
    </Form>
  );
}
