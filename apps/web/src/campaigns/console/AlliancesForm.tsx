import { Button, CloseButton, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import type { Body } from '@warledger/client';
import { ALLIANCE_COLOURS, MAX_ALLIANCES } from '@warledger/rules/campaign/plan';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { capitalised } from '../../ui/words';
import type { Plan } from '../reads';
import { DraftForm, useDraft } from './draft';

const PATH = '/api/v1/leagues/{league}/campaigns/{seasonId}/alliances';
type Alliance = Body<'put', typeof PATH>['alliances'][number];

export function AlliancesForm({ seasonId, alliances: saved }: Plan): ReactNode {
  const params = { path: { league: useLeague().id, seasonId } };
  const draft = useDraft<Alliance[]>(saved, (alliances) => api.put(PATH, { params, body: { alliances } }));
  const { value: alliances, set } = draft;
  const unused = ALLIANCE_COLOURS.find((colour) => alliances.every((each) => each.colour !== colour)) ?? 'blue';
  return (
    <Section title="Alliances">
      <DraftForm action="Save alliances" draft={draft}>
        <Text size="sm" c="dimmed">
          Two or more, or none: then each force fights for itself. Players join one on the Campaign tab.
        </Text>
        {alliances.map((alliance, index) => {
          const edit = (part: Partial<Alliance>): void => set(alliances.with(index, { ...alliance, ...part }));
          const which = `alliance ${index + 1}`;
          return (
            <Group key={index} gap="xs" wrap="nowrap">
              <TextInput
                aria-label={`Name of ${which}`}
                placeholder="Name"
                flex={1}
                required
                maxLength={60}
                value={alliance.name}
                onChange={(event) => edit({ name: event.currentTarget.value })}
              />
              <NativeSelect
                aria-label={`Colour of ${which}`}
                value={alliance.colour}
                data={ALLIANCE_COLOURS.map((value) => ({ value, label: capitalised(value) }))}
                onChange={(event) => edit({ colour: ALLIANCE_COLOURS[event.currentTarget.selectedIndex] })}
              />
              <CloseButton aria-label={`Remove ${which}`} onClick={() => set(alliances.toSpliced(index, 1))} />
            </Group>
          );
        })}
        <Button
          variant="default"
          disabled={alliances.length >= MAX_ALLIANCES}
          onClick={() => set([...alliances, { name: '', colour: unused }])}
        >
          Add an alliance
        </Button>
      </DraftForm>
    </Section>
  );
}
