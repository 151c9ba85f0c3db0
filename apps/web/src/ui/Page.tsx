import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';

interface Titled {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A screen: its one `h1`, the browser tab's title, and its main actions. */
export function Page({ title, lead, actions, children }: Titled & { readonly lead?: ReactNode }): ReactNode {
  return (
    <Stack gap="lg">
      <title>{`${title} · Warledger`}</title>
      <Group justify="space-between" align="flex-end" gap="sm">
        <div>
          <Title order={1}>{title}</Title>
          {lead && (
            <Text c="dimmed" component="div" mt={4}>
              {lead}
            </Text>
          )}
        </div>
        {actions && (
          <Group gap="xs" className="no-print">
            {actions}
          </Group>
        )}
      </Group>
      {children}
    </Stack>
  );
}

export function Section({ title, actions, children }: Titled): ReactNode {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} p={{ base: 'sm', sm: 'lg' }} miw={0}>
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <Title order={2} id={id}>
            {title}
          </Title>
          {actions}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}
