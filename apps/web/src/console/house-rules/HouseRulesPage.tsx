import { Button, FileButton, Grid, Group, Paper, Stack, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { comparePacks, houseRulesFor, type CrusadePack, type HouseRules } from '@warledger/rules';
import { useRef, useState, type ReactNode } from 'react';
import { api, reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { Dialog } from '../../ui/Dialog';
import { Page, Section } from '../../ui/Page';
import { Loaded, Refusal } from '../../ui/states';
import { count } from '../../ui/words';
import { useBasePack } from './base-pack';
import { DryRun, type Proposed } from './DryRun';
import { EditPlace, titleOf } from './EditPlace';
import { Rulebook, type Place } from './Rulebook';
import { Versions } from './Versions';

interface Draft {
  readonly pack: CrusadePack;
  readonly basedOn: number;
}

export function Component(): ReactNode {
  const { id: league, rules } = useLeague();
  const params = { path: { league }, query: { version: rules.houseRules } };
  // The last version stays on screen while a new one loads, so that open chapters stay open.
  const inForce = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/rules',
    { params },
    { placeholderData: (last) => last },
  );
  const base = useBasePack();
  return (
    <Page title="House rules" lead="Change any number, policy or table. Nothing applies until you put it in force.">
      <Loaded query={inForce}>
        {(pack) => <Loaded query={base}>{(standard) => <Editor inForce={pack} base={standard} />}</Loaded>}
      </Loaded>
    </Page>
  );
}

function Editor({ inForce, base }: { inForce: CrusadePack; base: CrusadePack }): ReactNode {
  const { id: league, rules } = useLeague();
  const [draft, setDraft] = useSessionStorage<Draft | null>({
    key: `warledger.house-rules.${league}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const [place, edit] = useState<Place>();
  const [proposed, setProposed] = useState<Proposed>();
  const pack = draft?.pack ?? inForce;
  const propose = (houseRules: HouseRules, basedOn: number = rules.houseRules): void =>
    setProposed({ file: new Blob([JSON.stringify(houseRules)]), basedOn });
  const closeDryRun = (): void => setProposed(undefined);

  return (
    <>
      <Grid gutter="lg">
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Section title={draft ? 'Your draft' : 'Rules in force'}>
            <Rulebook pack={pack} base={base} onEdit={edit} />
          </Section>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack gap="lg">
            <AsFile onUpload={(file) => setProposed({ file, basedOn: rules.houseRules })} />
            <Versions onGoBack={propose} />
          </Stack>
        </Grid.Col>
      </Grid>
      {draft && (
        <Paper pos="sticky" bottom={8} p="sm" shadow="md" style={{ zIndex: 2 }}>
          <Group justify="space-between" gap="xs">
            <Text role="status" fw={500}>
              {draft.basedOn === rules.houseRules
                ? `${count(comparePacks(inForce, pack).length, 'change')} not yet in force`
                : 'The house rules have changed since you began this draft. Discard it and start again.'}
            </Text>
            <Group gap="xs">
              <Button variant="default" onClick={() => setDraft(null)}>
                Discard
              </Button>
              <Button
                disabled={draft.basedOn !== rules.houseRules}
                onClick={() => propose(houseRulesFor(base, pack), draft.basedOn)}
              >
                Review
              </Button>
            </Group>
          </Group>
        </Paper>
      )}
      <Dialog
        title={place ? titleOf(pack, place) : 'House rules'}
        opened={place !== undefined}
        onClose={() => edit(undefined)}
      >
        {place && (
          <EditPlace
            {...{ pack, base, place }}
            onDone={(edited) => {
              const differs = comparePacks(inForce, edited).length > 0;
              setDraft(differs ? { pack: edited, basedOn: draft?.basedOn ?? rules.houseRules } : null);
              edit(undefined);
            }}
          />
        )}
      </Dialog>
      <Dialog title="What would change" opened={proposed !== undefined} onClose={closeDryRun}>
        {proposed && (
          <DryRun
            {...proposed}
            onDone={() => {
              setDraft(null);
              closeDryRun();
            }}
          />
        )}
      </Dialog>
    </>
  );
}

function AsFile({ onUpload }: { onUpload: (file: File) => void }): ReactNode {
  const { id: league, slug } = useLeague();
  const forget = useRef<() => void>(null);
  const download = useMutation({
    async mutationFn() {
      const [{ stringify }, { overrides }] = await Promise.all([
        import('yaml'),
        api.get('/api/v1/leagues/{league}/house-rules', { params: { path: { league } } }),
      ]);
      const href = `data:application/yaml;charset=utf-8,${encodeURIComponent(stringify(overrides))}`;
      Object.assign(document.createElement('a'), { href, download: `${slug}-house-rules.yaml` }).click();
    },
  });
  return (
    <Section title="As a file">
      <Text size="sm">A YAML or JSON file takes the place of all your house rules. You see its changes first.</Text>
      <Group gap="xs">
        <FileButton
          resetRef={forget}
          inputProps={{ 'aria-label': 'House rules file' }}
          onChange={(file) => {
            if (file) onUpload(file);
            // So that the same file can be picked again once it is mended.
            forget.current?.();
          }}
        >
          {(props) => (
            <Button variant="default" {...props}>
              Upload a file
            </Button>
          )}
        </FileButton>
        <Button variant="default" loading={download.isPending} onClick={() => download.mutate()}>
          Download
        </Button>
      </Group>
      <Refusal error={download.error} />
    </Section>
  );
}
