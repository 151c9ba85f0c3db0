import { Button, FileButton, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { asFile } from '@warledger/client';
import { checkRosterOpen } from '@warledger/rules';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { Form } from '../../ui/Form';
import { Page, Section } from '../../ui/Page';
import { Empty, Refusal } from '../../ui/states';
import { ForceLink, InForce, useForce } from '../force';
import { WaitingImport } from '../order-of-battle/Flags';
import { ReviewImport } from './ReviewImport';

export function Component(): ReactNode {
  return (
    <InForce>
      <Import />
    </InForce>
  );
}

function Import(): ReactNode {
  const { pack, mayChange } = useForce();
  const closed = mayChange
    ? checkRosterOpen(pack)?.refused.detail
    : 'Only its player or an organiser can add to this force';
  return (
    <Page
      title="Import a list"
      lead={
        <>
          Into <ForceLink />
        </>
      }
    >
      <WaitingImport />
      {closed ? <Empty>{closed}.</Empty> : <Steps />}
    </Page>
  );
}

function Steps(): ReactNode {
  const { path } = useForce();
  const [text, setText] = useState('');
  const read = useMutation({
    mutationFn: (list: Blob) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/imports/preview', { params: { path }, ...asFile(list) }),
  });
  if (read.data) return <ReviewImport preview={read.data} onBack={read.reset} />;
  const idle = { isPending: false, error: null };
  const [ofFile, ofText] = read.variables instanceof File ? [read, idle] : [idle, read];
  return (
    <>
      <Section title="From a file">
        <DropZone busy={ofFile.isPending} onFile={read.mutate} />
        <Refusal error={ofFile.error} />
      </Section>
      <Section title="From text">
        <Form action="Read it" change={ofText} onSubmit={() => read.mutate(new Blob([text]))}>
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
