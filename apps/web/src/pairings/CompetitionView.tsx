import { Button, Checkbox, Grid, Group, NativeSelect, Text } from '@mantine/core';
import { Fragment, useState, type ReactNode } from 'react';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { CsvLink } from '../ui/Download';
import { Section } from '../ui/Page';
import { Empty } from '../ui/states';
import { When } from '../ui/When';
import { WRAPPING } from '../ui/wrapping';
import { Bracket } from './Bracket';
import { CompetitionTable } from './CompetitionTable';
import { FixtureList } from './FixtureList';
import { LadderChallenges } from './LadderChallenges';
import type { Competition, Fixture } from './reads';
import { describe } from './words';

interface PickerProps {
  readonly competitions: readonly Competition[];
  readonly children: (competition: Competition) => ReactNode;
}

/** Shows one competition: the latest, until another is chosen. */
export function CompetitionPicker({ competitions, children }: PickerProps): ReactNode {
  const [chosen, choose] = useState<string>();
  const shown = competitions.find(({ competitionId }) => competitionId === chosen) ?? competitions.at(-1);
  return (
    <>
      {competitions.length > 1 && (
        <Group gap="xs" role="group" aria-label="Competition">
          {competitions.map(({ competitionId, name }) => (
            <Button
              key={competitionId}
              variant={competitionId === shown?.competitionId ? 'filled' : 'default'}
              aria-pressed={competitionId === shown?.competitionId}
              onClick={() => choose(competitionId)}
              {...WRAPPING}
            >
              {name}
            </Button>
          ))}
        </Group>
      )}
      {shown && <Fragment key={shown.competitionId}>{children(shown)}</Fragment>}
    </>
  );
}

interface RoundsProps {
  readonly competition: Competition;
  readonly roundActions?: (round: Competition['rounds'][number]) => ReactNode;
  readonly fixtureActions?: (fixture: Fixture) => ReactNode;
}

export function Rounds({ competition, roundActions, fixtureActions }: RoundsProps): ReactNode {
  const { competitionId, format, rounds } = competition;
  const [chosen, choose] = useState<string>();
  const round = rounds.find(({ roundId }) => roundId === chosen) ?? rounds.at(-1);
  const [onlyUnfinished, setOnlyUnfinished] = useState(false);
  const canNarrow = round !== undefined && round.unfinished > 0 && round.unfinished < round.fixtures;
  const filter = {
    status: canNarrow && onlyUnfinished ? ('unfinished' as const) : undefined,
    competition: competitionId,
    round: round?.roundId,
  };
  const actions = (
    <Group gap="xs">
      {rounds.length > 1 && (
        <NativeSelect
          aria-label="Round"
          value={round?.roundId}
          data={rounds.map(({ roundId, title }) => ({ value: roundId, label: title }))}
          onChange={(event) => choose(event.currentTarget.value)}
        />
      )}
      <CsvLink path="fixtures/list.csv" query={filter} of="the fixtures" />
    </Group>
  );
  if (!round && format !== 'ladder') {
    return (
      <Section title="Rounds">
        <Empty>No round has been published yet.</Empty>
      </Section>
    );
  }
  return (
    <Section title={round?.title ?? 'Challenges'} actions={actions}>
      {round && (
        <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          Due by <When at={round.deadline} />. {round.unfinished} of {round.fixtures} still to settle.
          {format === 'swiss' && ` Drawn from seed ${round.seed}.`}
          {round.adjusted && ' An organiser changed the draw.'}
        </Text>
      )}
      {round && roundActions?.(round)}
      {canNarrow && (
        <Checkbox
          label="Only those still to settle"
          checked={onlyUnfinished}
          onChange={(event) => setOnlyUnfinished(event.currentTarget.checked)}
        />
      )}
      <FixtureList filter={filter} deadline={round?.deadline} actions={fixtureActions} />
    </Section>
  );
}

export function CompetitionView({ competition }: { competition: Competition }): ReactNode {
  const { competitionId, name, format } = competition;
  const { me } = useLeague();
  const at = useMoment();
  const csv = <CsvLink path={`competitions/${competitionId}/table.csv`} of={`the table of ${name}`} />;
  const width = format === 'knockout' ? 12 : 6;
  return (
    <Grid gutter={{ base: 'md', sm: 'lg' }}>
      <Grid.Col span={{ base: 12, md: width }}>
        <Section title={name} actions={csv}>
          <Text size="sm" c="dimmed">
            {describe(competition)}
          </Text>
          {format === 'ladder' && me && !at && <LadderChallenges competition={competition} />}
          {format === 'knockout' && competition.rounds.length > 0 ? (
            <Bracket competition={competition} />
          ) : (
            <CompetitionTable competition={competition} />
          )}
        </Section>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: width }}>
        <Rounds competition={competition} />
      </Grid.Col>
    </Grid>
  );
}
