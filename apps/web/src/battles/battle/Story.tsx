import { Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import type { BattleInView } from './view';
import { Written } from './Written';

export function Story(view: BattleInView): ReactNode {
  const { battle, params, mine, organises } = view;
  const story = battle.story?.text === '' ? undefined : battle.story;
  if (!story && mine.length === 0) return null;
  const hide = (hidden: boolean): Promise<unknown> =>
    api.put('/api/v1/leagues/{league}/battles/{battleId}/story/visibility', { params, body: { hidden } });
  const write = mine.length > 0 && (
    <DialogButton label={story ? 'Edit the story' : 'Write the story'} wide className="no-print">
      {(close) => <StoryForm view={view} onDone={close} />}
    </DialogButton>
  );
  return (
    <Section title="Story" actions={write}>
      {story ? (
        <Written of={story} what="story" setHidden={organises ? hide : undefined} />
      ) : (
        <Text c="dimmed">Nobody has told how this battle went.</Text>
      )}
    </Section>
  );
}

function StoryForm({ view: { battle, params }, onDone }: { view: BattleInView; onDone: () => void }): ReactNode {
  // The version on show when editing began, so that the other player's edit is not overwritten unseen.
  const [edited] = useState(battle.story);
  const change = useChange(
    (text: string) =>
      api.put('/api/v1/leagues/{league}/battles/{battleId}/story', {
        params,
        body: { text, replaces: edited?.version ?? 0 },
      }),
    onDone,
  );
  return (
    <Form action="Save the story" change={change} onSubmit={(text) => change.mutate(text('story'))}>
      <Textarea name="story" label="How the battle went" defaultValue={edited?.text} rows={12} maxLength={20_000} />
    </Form>
  );
}
