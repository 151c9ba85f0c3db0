import { NativeSelect } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useLeague } from './league';

/** The season in `?season=`, or else the current one. */
export function useSeason(): Schemas['Season'] {
  const { seasons } = useLeague();
  const named = useSearchParams()[0].get('season');
  const season = seasons.find(({ seasonId }) => seasonId === named) ?? seasons[0];
  if (!season) throw new Error('A league always has a season');
  return season;
}

/** Shows nothing while the league has only one. */
export function SeasonPicker(): ReactNode {
  const { seasons } = useLeague();
  const [, setSearch] = useSearchParams();
  const { seasonId } = useSeason();
  if (seasons.length < 2) return null;
  return (
    <NativeSelect
      aria-label="Season"
      value={seasonId}
      data={seasons.map((season) => ({ value: season.seasonId, label: season.name }))}
      onChange={(event) => setSearch({ season: event.currentTarget.value })}
    />
  );
}
