import { Group, Text, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { useTerms, type Terms } from '../reads';

export function ListTerms({ season }: { season: string }): ReactNode {
  return (
    <Section title="Deadline and points">
      <Loaded query={useTerms(season)}>{(terms) => <TermsForm terms={terms} />}</Loaded>
    </Section>
  );
}

function TermsForm({ terms: { seasonId, deadline, pointsLimit, passed } }: { terms: Terms }): ReactNode {
  const { id: league, timeZone: zone } = useLeague();
  const params = { path: { league } };
  const shown = deadline ? DateTime.fromISO(deadline, { zone }).toFormat("yyyy-MM-dd'T'HH:mm") : '';
  const save = useChange((body: Pick<Terms, 'deadline' | 'pointsLimit'>) =>
    api.put('/api/v1/leagues/{league}/entries/terms', { params, body: { seasonId, ...body } }),
  );
  // The field drops seconds, so one that was left alone must not count as moved. The server names one it cannot read.
  const deadlineOf = (typed: string): string | undefined =>
    passed || typed === shown ? deadline : typed ? (DateTime.fromISO(typed, { zone }).toISO() ?? typed) : undefined;
  const reveal = (): Promise<unknown> =>
    api.post('/api/v1/leagues/{league}/entries/reveal', { params, body: { seasonId } });
  return (
    <>
      <Form
        action="Save"
        change={save}
        onSubmit={(text) =>
          save.mutate({
            deadline: deadlineOf(text('deadline')),
            pointsLimit: text('pointsLimit') ? Number(text('pointsLimit')) : undefined,
          })
        }
      >
        <TextInput
          key={shown}
          name="deadline"
          type="datetime-local"
          label="Lists are due"
          description={
            passed
              ? 'It has passed. You can still accept a late list.'
              : `In ${zone} time. Every list is revealed then.`
          }
          defaultValue={shown}
          disabled={passed}
        />
        <TextInput
          name="pointsLimit"
          type="number"
          label="Points limit"
          description="Leave it empty for none."
          min={1}
          max={100_000}
          defaultValue={pointsLimit}
        />
        {save.isSuccess && <Text role="status">Saved.</Text>}
      </Form>
      {!passed && (
        <Group>
          <ConfirmButton label="Reveal the lists now" title="Reveal the lists now" send={reveal}>
            The deadline passes at once, and everybody can read every list that stands. This cannot be undone.
          </ConfirmButton>
        </Group>
      )}
    </>
  );
}
