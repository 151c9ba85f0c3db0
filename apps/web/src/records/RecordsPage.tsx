import { NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { useMoment, withMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague, useMemberName } from '../league/league';
import { CsvLink } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { count } from '../ui/words';
import { FormTable } from './FormTable';
import { HallOfFame } from './HallOfFame';

const PAGE = 25;

interface Scope {
  readonly season?: string;
  readonly at?: string;
}

export function Component(): ReactNode {
  const { seasons } = useLeague();
  const [search, setSearch] = useSearchParams();
  const scope = { season: search.get('season') ?? undefined, at: useMoment() };
  const picker = seasons.length > 1 && (
    <NativeSelect
      aria-label="Season"
      value={scope.season ?? ''}
      data={[
        { value: '', label: 'All seasons' },
        ...seasons.map(({ seasonId, name }) => ({ value: seasonId, label: name })),
      ]}
      onChange={({ currentTarget: { value } }) => setSearch(value ? { season: value } : {})}
    />
  );
  return (
    <Page title="Records" lead="A draw counts as half a win. Byes and forfeits are left out." actions={picker}>
      {scope.at !== undefined && <TimeSlider />}
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Players {...scope} />
        <Stack gap="lg" miw={0}>
          <Factions {...scope} />
          <HallOfFame {...scope} />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

function Players({ season, at }: Scope): ReactNode {
  const { id: league, home } = useLeague();
  const nameOf = useMemberName();
  const pages = usePages(['players', league, season, at], async (after: number | undefined) => {
    const params = { path: { league }, query: { season, at, after, limit: PAGE } };
    const { players, next } = await api.get('/api/v1/leagues/{league}/records/players', { params });
    return [players, next];
  });
  return (
    <Section title="Players" actions={<CsvLink path="exports/players" query={{ season }} of="the players' records" />}>
      <Paged pages={pages} empty="Players appear here once they have a force.">
        {(rows) => (
          <FormTable
            label="Players"
            of="Player"
            rows={rows}
            title={({ memberId }) => (
              <QuietLink to={withMoment(`${home}/records/players/${memberId}`, at)} fw={600}>
                {nameOf(memberId)}
              </QuietLink>
            )}
            detail={({ seasons, bestRank }) => count(seasons, 'season') + (bestRank ? ` · best rank ${bestRank}` : '')}
          />
        )}
      </Paged>
    </Section>
  );
}

function Factions({ season, at }: Scope): ReactNode {
  const league = useLeague().id;
  const pages = usePages(['factions', league, season, at], async (after: number | undefined) => {
    const params = { path: { league }, query: { season, at, after, limit: PAGE } };
    const { factions, next } = await api.get('/api/v1/leagues/{league}/records/factions', { params });
    return [factions, next];
  });
  return (
    <Section title="Factions" actions={<CsvLink path="exports/factions" query={{ season }} of="the factions" />}>
      <Paged pages={pages} empty="Factions appear here once a force has joined.">
        {(rows) => (
          <FormTable
            label="Factions"
            of="Faction"
            rows={rows}
            title={({ faction }) => faction}
            detail={({ forces, played }) => `${count(forces, 'force')} · ${count(played, 'game')}`}
          />
        )}
      </Paged>
    </Section>
  );
}
