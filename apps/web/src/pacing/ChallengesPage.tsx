import { SimpleGrid, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { CrusadePack } from '@warledger/rules';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { usePackOf } from '../battles/rules';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { DialogButton } from '../ui/Dialog';
import { CsvLink } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { Loaded } from '../ui/states';
import { ChallengeLine } from './ChallengeLine';
import { PostChallenge, type Force } from './PostChallenge';

async function everyForce(league: string, season: string, after?: number): Promise<Force[]> {
  const params = { path: { league }, query: { season, after, limit: 500 } };
  const { forces, next } = await api.get('/api/v1/leagues/{league}/forces', { params });
  return next === undefined ? forces : [...forces, ...(await everyForce(league, season, next))];
}

export function Component(): ReactNode {
  const { id: league, actsFor } = useLeague();
  const { seasonId, closedAt } = useSeason();
  const rules = usePackOf();
  const roll = useQuery({ queryKey: ['every-force', league, seasonId], queryFn: () => everyForce(league, seasonId) });
  const [pack, forces] = [rules.data, roll.data];
  const both = {
    data: pack && forces && { pack, forces },
    error: rules.error ?? roll.error,
    refetch: () => Promise.all([rules.refetch(), roll.refetch()]),
  };
  const actions = (
    <>
      <SeasonPicker />
      {pack && !closedAt && forces?.some(({ memberId }) => actsFor(memberId)) && (
        <DialogButton label="Post a challenge" variant="filled">
          {(close) => <PostChallenge pack={pack} forces={forces} close={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Page title="Challenges" lead="Find a game. Accepting a challenge plans its battle." actions={actions}>
      <SeasonNotice seasonId={seasonId} />
      <Loaded query={both}>
        {(loaded) => (
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
            <Board {...loaded} title="Open" status="open" empty="Nobody is looking for a game just now." />
            <Board {...loaded} title="Accepted" status="accepted" empty="No challenge has been accepted yet." />
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}

interface BoardProps {
  readonly title: string;
  readonly status: 'open' | 'accepted';
  readonly empty: string;
  readonly pack: CrusadePack;
  readonly forces: readonly Force[];
}

function Board({ title, status, empty, pack, forces }: BoardProps): ReactNode {
  const league = useLeague().id;
  const season = useSeason().seasonId;
  const pages = usePages(['challenges', league, season, status], async (before: number | undefined) => {
    const params = { path: { league }, query: { season, status, before, limit: 10 } };
    const { challenges, next } = await api.get('/api/v1/leagues/{league}/challenges', { params });
    return [challenges, next];
  });
  return (
    <Section
      title={title}
      actions={<CsvLink path="challenges/list.csv" query={{ season, status }} of={`the ${status} challenges`} />}
    >
      <Paged pages={pages} empty={empty}>
        {(challenges) => (
          <Rows>
            {challenges.map((challenge) => (
              <Stack component="li" key={challenge.challengeId} gap="xs">
                <ChallengeLine challenge={challenge} pack={pack} forces={forces} />
              </Stack>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
