import { Checkbox, Group, Stack, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useForce } from '../forces/force';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Loaded, Refusal } from '../ui/states';
import { When } from '../ui/When';
import { count } from '../ui/words';
import { AbsenceInWords, AttendanceActions } from './Attendance';

type Offer = NonNullable<Schemas['ForcePacing']['lateGrant']>;

/** A force's rewarded games, its late joiner's grant, and whether it is playing. */
export function ForcePacing(): ReactNode {
  const { path, at, mayChange, force } = useForce();
  const attendance = reads.useQuery('get', '/api/v1/leagues/{league}/forces/{forceId}/attendance', {
    params: { path, query: { at } },
  });
  const today = { enabled: at === undefined };
  const pacing = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}/pacing', { params: { path } }, today);
  const { games, lateGrant } = (at === undefined ? pacing.data : undefined) ?? {};
  const extra = force.unrewardedBattles?.length ?? 0;
  return (
    <Section title="This season">
      {games && (
        <div>
          <Text fw={600}>{games.left === 0 ? 'No rewarded games' : count(games.left, 'rewarded game')} left</Text>
          <Text size="sm" c="dimmed">
            Its player has used {games.used} of {games.allowed}, and gains more on <When at={games.moreAt} dayOnly />.
            {games.left === 0 && ' Until then a game counts in the standings, but brings no XP, RP or scars.'}
          </Text>
        </div>
      )}
      {extra > 0 && <Text size="sm">It has played {count(extra, 'game')} past the cap, for no rewards.</Text>}
      {lateGrant && mayChange && (
        <Group justify="space-between" gap="xs">
          <Text size="sm">A late joiner’s grant is waiting: {inWords(lateGrant)}.</Text>
          <DialogButton label="Take the grant" title="Late joiner’s grant" variant="filled" size="xs">
            {(close) => <TakeGrant offer={lateGrant} close={close} />}
          </DialogButton>
        </Group>
      )}
      <Refusal error={pacing.error} retry={() => void pacing.refetch()} />
      <Loaded query={attendance}>
        {(presence) => (
          <Group justify="space-between" gap="xs">
            <Text size="sm">{presence.attendance === 'active' ? 'Playing.' : <AbsenceInWords force={presence} />}</Text>
            {mayChange && (
              <Group gap="xs">
                <AttendanceActions force={presence} />
              </Group>
            )}
          </Group>
        )}
      </Loaded>
    </Section>
  );
}

function inWords({ promotions, rp, supplyLimit }: Offer): string {
  const parts = [
    promotions && count(promotions, 'promotion'),
    rp && `${rp} RP`,
    supplyLimit && `${supplyLimit} supply`,
  ];
  return parts.filter(Boolean).join(', ');
}

function TakeGrant({ offer, close }: { offer: Offer; close: () => void }): ReactNode {
  const { path } = useForce();
  const { promotions, units } = offer;
  const [unitIds, setUnitIds] = useState<string[]>([]);
  const change = useChange(
    () => api.post('/api/v1/leagues/{league}/cards/{forceId}/late-grant', { params: { path }, body: { unitIds } }),
    close,
  );
  const unused = promotions - unitIds.length;
  return (
    <Form action="Take the grant" change={change} onSubmit={() => change.mutate()}>
      <Text>It gives {inWords(offer)}, once. You can undo it until something rests on it.</Text>
      {promotions > 0 && (
        <Checkbox.Group
          label={`Promote up to ${count(promotions, 'unit')}`}
          description={units.length === 0 ? 'No unit can be promoted. Add your units first.' : undefined}
          value={unitIds}
          onChange={setUnitIds}
        >
          <Stack gap="xs" mt="xs">
            {units.map(({ unitId, name, rank }) => (
              <Checkbox
                key={unitId}
                size="md"
                value={unitId}
                label={`${name}, to ${rank}`}
                disabled={unused === 0 && !unitIds.includes(unitId)}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {unused > 0 && (
        <Text size="sm" c="dimmed">
          {count(unused, 'promotion')} would go unused.
        </Text>
      )}
    </Form>
  );
}
