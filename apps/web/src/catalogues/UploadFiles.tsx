import { Button, Checkbox, FileButton, Group, Progress, Text } from '@mantine/core';
import { asFile, type Schemas } from '@warledger/client';
import { Zip, ZipDeflate } from 'fflate';
import { useRef, useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { Section } from '../ui/Page';
import { Refusal } from '../ui/states';

type Upload = Schemas['CatalogueUpload'];

/** File by file, so that the page can draw in between. fflate's own threads are barred by the page's policy. */
async function zipped(files: readonly File[]): Promise<Blob> {
  const chunks: BlobPart[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const file of files) {
    const entry = new ZipDeflate(file.name, { level: 3 });
    zip.add(entry);
    entry.push(new Uint8Array(await file.arrayBuffer()), true);
  }
  zip.end();
  return new Blob(chunks);
}

export function UploadFiles({ adds, failure }: { adds: boolean; failure: Upload['failure'] }): ReactNode {
  const path = { league: useLeague().id };
  const [replace, setReplace] = useState(false);
  const reset = useRef<() => void>(null);
  const send = useChange(async (files: File[]) => {
    const only = files.length === 1 ? files[0] : undefined;
    const query = { name: only?.name.slice(-200), replace };
    const body = asFile(only ?? (await zipped(files)));
    return api.post('/api/v1/leagues/{league}/catalogues/uploads', { params: { path, query }, ...body });
  });
  const take = (files: File[]): void => {
    if (files.length > 0) send.mutate(files);
    reset.current?.();
  };
  return (
    <Section title={adds ? 'Update it' : 'Upload one'}>
      <Text size="sm">
        Choose BSData files with their game system and libraries, the points YAML, Wahapedia’s CSV set or datasheets of
        your own, loose or in a zip. You see what would change before anything does.
      </Text>
      {adds && (
        <Checkbox
          label="Replace the whole catalogue"
          description="For a new edition. Otherwise the files add to it and update it."
          checked={replace}
          onChange={(event) => setReplace(event.currentTarget.checked)}
        />
      )}
      <Group>
        <FileButton multiple onChange={take} resetRef={reset}>
          {(props) => (
            <Button {...props} loading={send.isPending}>
              Choose files
            </Button>
          )}
        </FileButton>
      </Group>
      {!send.isPending && <Refusal error={send.error ?? (failure && new Error(failure.detail))} />}
    </Section>
  );
}

export function Reading({ upload: { progress } }: { upload: Upload }): ReactNode {
  const { done, total, file } = progress;
  return (
    <Section title="Reading the files">
      <Progress value={(100 * done) / Math.max(1, total)} size="lg" aria-label="Progress" />
      <Text size="sm" c="dimmed" role="status">
        {file}: step {done} of {total}. You can leave this page meanwhile.
      </Text>
    </Section>
  );
}
