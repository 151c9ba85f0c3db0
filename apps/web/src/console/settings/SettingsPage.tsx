import { Checkbox, Group, NativeSelect, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Page, Section } from '../../ui/Page';
import { Download } from '../../ui/Download';
import { KafkaTopic } from './KafkaTopic';

export function Component(): ReactNode {
  const { me } = useLeague();
  return (
    <Page title="Settings">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Settings />
        <Stack gap="lg" miw={0}>
          {me?.role === 'owner' && (
            <Section title="Export">
              <Text>
                The whole league in one signed file, with members’ names, stories and statements. Another Warledger can
                import it.
              </Text>
              <Group>
                <Download path="archive?texts=true">Export the league</Download>
              </Group>
            </Section>
          )}
          <KafkaTopic />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

function Settings(): ReactNode {
  const league = useLeague();
  // Only what was touched is sent, so another organiser's change is not undone.
  const [edits, setEdits] = useState<Schemas['SettingsChange']>({});
  const edit = (more: Schemas['SettingsChange']): void => setEdits({ ...edits, ...more });
  const {
    name,
    visibility,
    timeZone,
    confirmationHours,
    holdRewards,
    approveMembers = false,
    countGuestBattles = false,
  } = { ...league, ...edits };
  const untouched = Object.keys(edits).length === 0;
  const change = useChange(
    () => api.patch('/api/v1/leagues/{league}', { params: { path: { league: league.id } }, body: edits }),
    () => setEdits({}),
  );
  return (
    <Section title="The league">
      <Form action="Save settings" change={change} disabled={untouched} onSubmit={() => change.mutate()}>
        <TextInput
          label="Name"
          required
          maxLength={100}
          value={name}
          onChange={(event) => edit({ name: event.currentTarget.value })}
        />
        <NativeSelect
          label="Who can see it"
          value={visibility}
          onChange={(event) => edit({ visibility: event.currentTarget.value === 'public' ? 'public' : 'private' })}
        >
          <option value="private">Only its members</option>
          <option value="public">Anybody</option>
        </NativeSelect>
        <NativeSelect
          label="Time zone"
          value={timeZone}
          data={[...new Set(['UTC', league.timeZone, ...Intl.supportedValuesOf('timeZone')])]}
          onChange={(event) => edit({ timeZone: event.currentTarget.value })}
        />
        <TextInput
          label="Hours to confirm a result"
          description="An unanswered result then confirms itself."
          type="number"
          step="any"
          min={0}
          required
          value={Number.isNaN(confirmationHours) ? '' : confirmationHours}
          onChange={(event) => edit({ confirmationHours: event.currentTarget.valueAsNumber })}
        />
        <Checkbox
          label="Hold rewards"
          description="XP, scars and RP wait until the result is confirmed."
          checked={holdRewards}
          onChange={(event) => edit({ holdRewards: event.currentTarget.checked })}
        />
        <Checkbox
          label="Approve new members"
          description="Whoever follows a link waits for an organiser."
          checked={approveMembers}
          onChange={(event) => edit({ approveMembers: event.currentTarget.checked })}
        />
        <Checkbox
          label="Count battles with guests"
          description="They move the standings too. They always advance the member's force."
          checked={countGuestBattles}
          onChange={(event) => edit({ countGuestBattles: event.currentTarget.checked })}
        />
        {change.isSuccess && untouched && <Text role="status">Saved.</Text>}
      </Form>
    </Section>
  );
}
