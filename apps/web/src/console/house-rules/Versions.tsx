import { Badge, Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { HouseRules } from '@warledger/rules';
import type { ReactNode } from 'react';
import { api, reads } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Loaded, Refusal } from '../../ui/states';
import { When } from '../../ui/When';
import { ChangeList } from './DryRun';

const HOUSE_RULES = '/api/v1/leagues/{league}/house-rules';

export function Versions({ onGoBack }: { onGoBack: (houseRules: HouseRules) => void }): ReactNode {
  const { id: league, rules } = useLeague();
  const nameOf = useMemberName();
  const query = reads.useQuery('get', HOUSE_RULES, { params: { path: { league } } });
  const goBack = useMutation({
    mutationFn: (version: number) => api.get(HOUSE_RULES, { params: { path: { league }, query: { version } } }),
    onSuccess: ({ overrides }) => onGoBack(overrides),
  });
  const heading = (version: number, title: string): ReactNode => (
    <Group justify="space-between" gap="xs">
      <Text fw={500}>{title}</Text>
      {version === rules.houseRules ? (
        <Badge>In force</Badge>
      ) : (
        <Button variant="default" size="xs" aria-label={`Go back to ${title}`} onClick={() => goBack.mutate(version)}>
          Go back
        </Button>
      )}
    </Group>
  );
  return (
    <Section title="Versions">
      <Refusal error={goBack.error} />
      <Loaded query={query}>
        {({ versions }) => (
          <Rows>
            {versions.map(({ version, at, actor, changes }) => (
              <li key={version}>
                {heading(version, `Version ${version}`)}
                <Text size="xs" c="dimmed" mb={4}>
                  {nameOf(actor.memberId)} · <When at={at} />
                </Text>
                <ChangeList changes={changes} />
              </li>
            ))}
            <li>{heading(0, 'No house rules')}</li>
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
