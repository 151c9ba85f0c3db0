import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface LineProps {
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  readonly children?: ReactNode;
}

/** One of `Rows`: what it is, and then what can be done with it. */
export function Line({ title, detail, children }: LineProps): ReactNode {
  return (
    <Group component="li" justify="space-between" gap="xs">
      <div style={{ flex: '1 1 9rem', minWidth: 0 }}>
        <Text component="div" fw={500}>
          {title}
        </Text>
        {detail && (
          <Text component="div" size="sm" c="dimmed">
            {detail}
          </Text>
        )}
      </div>
      {children && <Group gap="xs">{children}</Group>}
    </Group>
  );
}
