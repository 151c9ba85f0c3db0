import { Checkbox, MultiSelect, NativeSelect, Stack, TextInput } from '@mantine/core';
import { DISCORD_TOPICS, EVENT_CONTRACTS, type DiscordTopic } from '@warledger/contracts';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useForces } from '../../console/lists';
import { useLeague } from '../../league/league';
import { useSeason } from '../../league/season';
import { Form } from '../../ui/Form';
import { Secret, type Webhook } from './parts';

const TOPICS: Readonly<Record<DiscordTopic, string>> = {
  results: 'Results',
  promotions: 'Promotions and honours',
  pairings: 'Pairings',
  rulings: 'Rulings',
  checkpoints: 'A signed checkpoint, with each ruling and the first post of a day',
};

const ADDRESS = {
  discord: {
    label: 'Discord webhook URL',
    description: "In the channel's settings: Integrations, Webhooks, Copy Webhook URL.",
  },
  signed: { label: 'URL', description: 'Each event is posted to it, signed.' },
};

interface TermsProps {
  readonly kind: Webhook['kind'];
  /** Given to change one, and left out to add one. */
  readonly hook?: Webhook;
  readonly close: () => void;
}

export function Terms({ kind, hook, close }: TermsProps): ReactNode {
  const { id: league } = useLeague();
  const forces = useForces(useSeason().seasonId).data ?? [];
  const [topics, setTopics] = useState<string[]>(hook?.topics ?? [...DISCORD_TOPICS]);
  const [types, setTypes] = useState(hook?.types ?? []);
  const [forceId, setForceId] = useState(hook?.forceId ?? '');

  async function send(text: (name: string) => string): Promise<string | undefined> {
    const given = (name: string): string | undefined => text(name).trim() || undefined;
    const body = {
      name: given('name'),
      after: given('after') === undefined ? undefined : Number(text('after')),
      ...(kind === 'discord'
        ? { topics: topics as DiscordTopic[], linksTo: location.origin }
        : { types, forceId: forceId || null }),
    };
    if (!hook) {
      const params = { path: { league } };
      return (await api.post('/api/v1/leagues/{league}/webhooks', { params, body: { ...body, url: text('url') } }))
        .secret;
    }
    const params = { path: { league, webhookId: hook.id } };
    await api.patch('/api/v1/leagues/{league}/webhooks/{webhookId}', { params, body: { ...body, url: given('url') } });
    return undefined;
  }
  const change = useChange(send, (secret) => secret ?? close());

  if (change.data) return <Secret secret={change.data} />;
  return (
    <Form action={hook ? 'Save' : 'Connect'} change={change} onSubmit={(text) => change.mutate(text)}>
      <TextInput
        name="url"
        {...ADDRESS[kind]}
        placeholder={hook && 'Leave empty to keep it'}
        required={!hook}
        maxLength={2000}
        autoComplete="off"
      />
      <TextInput name="name" label="Name" defaultValue={hook?.name} maxLength={100} />
      {kind === 'discord' ? (
        <Checkbox.Group label="What to post" value={topics} onChange={setTopics}>
          <Stack gap="xs" mt="xs">
            {DISCORD_TOPICS.map((topic) => (
              <Checkbox key={topic} value={topic} label={TOPICS[topic]} />
            ))}
          </Stack>
        </Checkbox.Group>
      ) : (
        <>
          <MultiSelect
            label="Event types"
            placeholder={types.length === 0 ? 'All' : undefined}
            data={[...EVENT_CONTRACTS.keys()].sort()}
            value={types}
            onChange={setTypes}
            searchable
          />
          <NativeSelect
            label="Force"
            value={forceId}
            onChange={({ target }) => setForceId(target.value)}
            data={[
              { value: '', label: 'Any, or none' },
              ...forces.map(({ forceId: value, name }) => ({ value, label: name })),
            ]}
          />
          <TextInput
            name="after"
            type="number"
            min={0}
            label="Go on after event"
            description={`0 sends the whole history. Empty, it ${hook ? 'stays where it is' : 'starts from now'}.`}
          />
        </>
      )}
    </Form>
  );
}
