import { ActionIcon, Button, Fieldset, Group, Stack, TextInput, VisuallyHidden } from '@mantine/core';
import { IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

interface EntriesProps<Entry> {
  /** "Weapon" or "Group". */
  readonly noun: string;
  readonly entries: readonly Entry[];
  readonly most: number;
  readonly additions: Readonly<Record<string, Entry>>;
  readonly onChange: (entries: Entry[]) => void;
  readonly children: (entry: Entry, change: (part: Partial<Entry>) => void) => ReactNode;
}

/** A list whose order matters, of things that can be named, added and removed. */
export function Entries<Entry extends { name?: string }>({
  noun,
  entries,
  most,
  additions,
  onChange,
  children,
}: EntriesProps<Entry>): ReactNode {
  const [moved, setMoved] = useState('');
  const rearrange = (words: string, next: Entry[]): void => {
    setMoved(words);
    onChange(next);
  };
  return (
    <Stack gap="sm">
      {entries.map((entry, index) => {
        const title = `${noun} ${index + 1}`;
        const change = (part: Partial<Entry>): void => onChange(entries.with(index, { ...entry, ...part }));
        return (
          <Fieldset key={index} legend={title} p="sm" miw={0}>
            <Stack gap="xs">
              <Group gap={6} wrap="nowrap">
                <TextInput
                  flex={1}
                  aria-label="Name"
                  placeholder="Name, if you like"
                  maxLength={60}
                  value={entry.name ?? ''}
                  onChange={({ currentTarget }) => change({ name: currentTarget.value || undefined } as Partial<Entry>)}
                />
                {index > 0 && (
                  <ActionIcon
                    variant="default"
                    size={36}
                    aria-label={`Move ${title} up`}
                    onClick={() =>
                      rearrange(`${title} moved up.`, entries.toSpliced(index, 1).toSpliced(index - 1, 0, entry))
                    }
                  >
                    <IconArrowUp size={18} aria-hidden />
                  </ActionIcon>
                )}
                {entries.length > 1 && (
                  <ActionIcon
                    variant="default"
                    size={36}
                    aria-label={`Remove ${title}`}
                    onClick={() => rearrange(`${title} removed.`, entries.toSpliced(index, 1))}
                  >
                    <IconTrash size={18} aria-hidden />
                  </ActionIcon>
                )}
              </Group>
              {children(entry, change)}
            </Stack>
          </Fieldset>
        );
      })}
      <Group gap="xs">
        {Object.entries(additions).map(([words, entry]) => (
          <Button
            key={words}
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            disabled={entries.length >= most}
            onClick={() => onChange([...entries, entry])}
          >
            {words}
          </Button>
        ))}
      </Group>
      <VisuallyHidden aria-live="polite">{moved}</VisuallyHidden>
    </Stack>
  );
}
