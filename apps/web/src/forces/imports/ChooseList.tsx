import { Button, FileButton, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Refusal } from '../../ui/states';

interface ChooseListProps {
  /** What is pasted is kept by the screen, so that it is still there on coming back. */
  readonly pasted: readonly [string, (text: string) => void];
  readonly read: { readonly variables: Blob | undefined; readonly isPending: boolean; readonly error: unknown };
  readonly onList: (list: Blob) => void;
}

export function ChooseList({ pasted: [text, setText], read, onList }: ChooseListProps): ReactNode {
  const idle = { isPending: false, error: null };
  const [ofFile, ofText] = read.variables instanceof File ? [read, idle] : [idle, read];
  return (
    <>
      <Section title="From a file">
        <DropZone busy={ofFile.isPending} onFile={onList} />
        <Refusal error={ofFile.error} />
      </Section>
      <Section title="From text">
        <Form action="Read it" change={ofText} onSubmit={() => onList(new Blob([text]))}>
          <Textarea
            label="Paste a list"
            description="From the Warhammer 40,000 app, New Recruit, BattleScribe, WarOrgan or ListForge, or lines such as “Captain (80 points)”."
            rows={10}
            required
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
          />
        </Form>
      </Section>
    </>
  );
}

function DropZone({ busy, onFile }: { busy: boolean; onFile: (file: File) => void }): ReactNode {
  const [over, setOver] = useState(false);
  const reset = useRef<() => void>(null);
  const take = (file: File | null | undefined): void => {
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    reset.current?.();
  };
  return (
    <Paper
      p="xl"
      bg={over ? 'var(--mantine-color-verdigris-light)' : undefined}
      style={{ borderStyle: 'dashed', borderWidth: 2 }}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer.files[0]);
      }}
    >
      <Stack align="center" gap="sm">
        <Text ta="center">Drop a BattleScribe or New Recruit roster, a text list or a spreadsheet here.</Text>
        <FileButton onChange={take} resetRef={reset}>
          {(props) => (
            <Button {...props} loading={busy}>
              Choose a file
            </Button>
          )}
        </FileButton>
      </Stack>
    </Paper>
  );
}
