import { Button, Group, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { ShownOnce } from '../ui/ShownOnce';
import { Loaded, Refusal } from '../ui/states';
import { When } from '../ui/When';

export function ApiKeys(): ReactNode {
  const query = reads.useQuery('get', '/api/v1/me/api-keys');
  const issue = useChange((name: string) => api.post('/api/v1/me/api-keys', { body: { name } }));
  const revoke = useChange(
    (keyId: string) => api.delete('/api/v1/me/api-keys/{keyId}', { params: { path: { keyId } } }),
    ({ id }) => id === issue.data?.id && issue.reset(),
  );
  return (
    <Section title="API keys">
      <Text size="sm">A key lets a script or a bot do all that you can.</Text>
      <Loaded query={query}>
        {({ keys }) =>
          keys.length > 0 && (
            <Rows>
              {keys.map(({ id, name, createdAt }) => (
                <Group component="li" key={id} justify="space-between" wrap="nowrap">
                  <Text size="sm" miw={0}>
                    <b>{name}</b>, made <When at={createdAt} dayOnly />
                  </Text>
                  <Button
                    size="xs"
                    variant="default"
                    flex="none"
                    aria-label={`Revoke ${name}`}
                    onClick={() => revoke.mutate(id)}
                  >
                    Revoke
                  </Button>
                </Group>
              ))}
            </Rows>
          )
        }
      </Loaded>
      <Refusal error={revoke.error} />
      {issue.data && <ShownOnce what="it" secret={issue.data.key} />}
      <Form key={issue.data?.id} action="Make a key" change={issue} onSubmit={(text) => issue.mutate(text('name'))}>
        <TextInput name="name" label="What it is for" maxLength={100} required withAsterisk={false} />
      </Form>
    </Section>
  );
}
