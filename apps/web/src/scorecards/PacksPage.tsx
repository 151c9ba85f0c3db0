import { Alert, Badge, Button, FileButton, Group, List, Text } from '@mantine/core';
import { asFile, ProblemError } from '@warledger/client';
import { useRef, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { Download } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Loaded, Refusal } from '../ui/states';

function Faults({ error }: { error: unknown }): ReactNode {
  const faults = error instanceof ProblemError ? error.problem.errors : undefined;
  if (!faults?.length) return <Refusal error={error} />;
  return (
    <Alert color="red" title="Nothing was published">
      <List size="sm" spacing="xs">
        {faults.map(({ line, field, detail }, index) => (
          <List.Item key={index}>
            <b>{[line && `Line ${line}`, field].filter(Boolean).join(', ')}:</b> {detail}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}

export function Component(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const forget = useRef<() => void>(null);
  const publish = useChange((file: File) =>
    api.post('/api/v1/leagues/{league}/mission-packs', { params, ...asFile(file) }),
  );
  const upload = (file: File | null): void => {
    if (file) publish.mutate(file);
    // So that the same file can be picked again once it is mended.
    forget.current?.();
  };
  return (
    <Page title="Mission packs" lead="Scorecards are played under these. A published version never changes.">
      <Section title="Publish a pack">
        <Text size="sm">
          Upload YAML or JSON. To start from a pack below, download it and give it an id of its own. To change yours,
          raise its version: games under way keep the version that they began with.
        </Text>
        <Group>
          <FileButton resetRef={forget} inputProps={{ 'aria-label': 'Mission pack file' }} onChange={upload}>
            {(props) => (
              <Button {...props} loading={publish.isPending}>
                Upload a pack
              </Button>
            )}
          </FileButton>
          <Text role="status">{publish.data && `Published ${publish.data.id}.`}</Text>
        </Group>
        <Faults error={publish.error} />
      </Section>
      <Section title="Packs">
        <Loaded query={reads.useQuery('get', '/api/v1/leagues/{league}/mission-packs', { params })}>
          {({ packs }) => (
            <Rows>
              {packs.toReversed().map(({ id, version, name, builtIn }) => (
                <li key={`${id}/${version}`}>
                  <Group gap="xs">
                    <Text flex={1} miw="40%">
                      <b>{name}</b>, version {version}
                    </Text>
                    {builtIn && <Badge color="gray">Built in</Badge>}
                    <Download path={`mission-packs/${id}?version=${version}`} name={`${id}-${version}.json`}>
                      Download
                    </Download>
                  </Group>
                </li>
              ))}
            </Rows>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
