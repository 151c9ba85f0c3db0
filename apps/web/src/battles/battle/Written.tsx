import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMemberName } from '../../league/league';
import { When } from '../../ui/When';
import { Action } from './Action';

interface WrittenProps {
  readonly of: { readonly text?: string; readonly hidden?: boolean; readonly at: string; readonly memberId?: string };
  /** What the hide button calls it. */
  readonly what: string;
  readonly note?: string;
  /** For an organiser. */
  readonly setHidden?: (hidden: boolean) => Promise<unknown>;
}

/** A member's own words, signed and dated. */
export function Written({ of: { text, hidden, at, memberId }, what, note, setHidden }: WrittenProps): ReactNode {
  const nameOf = useMemberName();
  return (
    <Stack gap={4}>
      <Text c={text === undefined ? 'dimmed' : undefined} maw="70ch" style={{ whiteSpace: 'pre-wrap' }}>
        {hidden ? `An organiser hid this ${what}.` : (text ?? `This ${what} is no longer kept.`)}
      </Text>
      <Text size="xs" c="dimmed">
        {nameOf(memberId)}
        {note} · <When at={at} />
      </Text>
      {setHidden && (
        <Action variant="subtle" size="compact-sm" h={32} className="no-print" send={() => setHidden(!hidden)}>
          {hidden ? 'Show' : 'Hide'} the {what}
        </Action>
      )}
    </Stack>
  );
}
