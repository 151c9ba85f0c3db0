import { Button, CloseButton, Fieldset, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { MAX_PHASES, type Phase } from '@warledger/rules/campaign/plan';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useLeague } from '../../league/league';
import { useSeason } from '../../league/season';
import { Section } from '../../ui/Page';
import type { Plan } from '../reads';
import { Count, DraftForm, useDraft } from './draft';

/** Its prize may be blank while it is being typed. */
type DraftPhase = Omit<Phase, 'strategicPoints'> & { strategicPoints?: number };

export function PhasesForm({ seasonId, phases: saved }: Plan): ReactNode {
  const { id: league, timeZone } = useLeague();
  const hasSupply = useSeason().kind === 'crusade';
  const draft = useDraft<DraftPhase[]>(saved, (phases) =>
    api.put('/api/v1/leagues/{league}/campaigns/{seasonId}/phases', {
      params: { path: { league, seasonId } },
      body: { phases: phases.map((phase) => ({ ...phase, strategicPoints: phase.strategicPoints ?? 0 })) },
    }),
  );
  const { value: phases, set } = draft;
  const next = phases.length + 1;
  return (
    <Section title="Phases">
      <DraftForm action="Save phases" draft={draft}>
        <Text size="sm" c="dimmed">
          A phase ends after its last day ({timeZone} time) or at its game count, whichever comes first.
          {hasSupply && ' A supply rise goes to every force as the phase begins, and is never taken back.'}
        </Text>
        {phases.map((phase, index) => {
          const edit = (part: Partial<DraftPhase>): void => set(phases.with(index, { ...phase, ...part }));
          return (
            <Fieldset key={index} legend={`Phase ${index + 1}`} p="sm">
              <Group gap="xs" wrap="nowrap" mb="xs">
                <TextInput
                  aria-label="Name"
                  flex={1}
                  required
                  maxLength={60}
                  value={phase.name}
                  onChange={(event) => edit({ name: event.currentTarget.value })}
                />
                <CloseButton aria-label={`Remove phase ${index + 1}`} onClick={() => set(phases.toSpliced(index, 1))} />
              </Group>
              <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
                <TextInput
                  type="date"
                  label={phase.endTime ? `Last day, until ${phase.endTime}` : 'Last day'}
                  value={phase.endsOn ?? ''}
                  onChange={(event) => edit({ endsOn: event.currentTarget.value || undefined, endTime: undefined })}
                />
                <Count label="Game count" min={1} value={phase.games} onChange={(games) => edit({ games })} />
                <Count
                  label="Strategic points"
                  value={phase.strategicPoints}
                  onChange={(strategicPoints) => edit({ strategicPoints })}
                />
                {hasSupply && (
                  <Count label="Supply rise" value={phase.supplyRise} onChange={(supplyRise) => edit({ supplyRise })} />
                )}
              </SimpleGrid>
            </Fieldset>
          );
        })}
        <Button
          variant="default"
          disabled={next > MAX_PHASES}
          onClick={() => set([...phases, { name: `Phase ${next}`, strategicPoints: next }])}
        >
          Add a phase
        </Button>
      </DraftForm>
    </Section>
  );
}
