import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';

const PROGRESS_MS = 2_000;

export function KafkaTopic(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const setting = reads.useQuery('get', '/api/v1/leagues/{league}/kafka-topic', { params });
  const enabled = setting.data?.enabled ?? false;
  const progress = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/events/topic',
    { params },
    { refetchInterval: ({ state }) => (enabled && state.data?.topic ? PROGRESS_MS : false) },
  );
  const change = useChange(() =>
    api.put('/api/v1/leagues/{league}/kafka-topic', { params, body: { enabled: !enabled } }),
  );
  return (
    <Section title="Kafka topic">
      <Loaded query={progress}>
        {({ topic, published, latest }) => (
          <Form
            action={enabled ? 'Turn the topic off' : 'Turn the topic on'}
            change={change}
            disabled={!setting.data}
            onSubmit={() => change.mutate()}
          >
            <Text>
              All of the league’s events, for a partner’s app. Whoever runs this Warledger gives them a login.
            </Text>
            <Text role="status">
              {enabled ? 'It is on. ' : 'It is off. '}
              {!topic && 'This Warledger runs without Kafka, so nothing is published until it has one.'}
              {topic && enabled && `${published} of ${latest} events are published.`}
            </Text>
            {topic && enabled && <Code style={{ overflowWrap: 'anywhere' }}>{topic}</Code>}
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
