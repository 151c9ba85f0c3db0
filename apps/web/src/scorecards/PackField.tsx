import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Loaded } from '../ui/states';

/** Offers the latest version of each pack, the league's own first, and begins with the season's. A form reads it as `pack`. */
export function PackField({ seasonId }: { seasonId: string }): ReactNode {
  const { id, seasons } = useLeague();
  const season = seasons.find((each) => each.seasonId === seasonId);
  const params = { path: { league: id } };
  return (
    <Loaded query={reads.useQuery('get', '/api/v1/leagues/{league}/mission-packs', { params })}>
      {({ packs }) => {
        const latest = [...new Map(packs.map((pack) => [pack.id, pack])).values()];
        const own = latest.filter(({ builtIn }) => !builtIn);
        const data = [...own, ...latest.filter(({ builtIn }) => builtIn)].map(({ id, name }) => ({
          value: id,
          label: name,
        }));
        const likely =
          season?.missionPack ?? own.at(-1)?.id ?? (season?.kind === 'crusade' ? 'open-scorecard' : 'matched-11e');
        return <NativeSelect label="Mission pack" name="pack" size="md" data={data} defaultValue={likely} />;
      }}
    </Loaded>
  );
}
