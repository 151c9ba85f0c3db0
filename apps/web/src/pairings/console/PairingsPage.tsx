import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { SeasonNotice } from '../../seasons/SeasonNotice';
import { DialogButton } from '../../ui/Dialog';
import { Page } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { ClubButton } from '../Clubs';
import { CompetitionPicker, Rounds } from '../CompetitionView';
import { useCompetitions, type Competition, type Fixture } from '../reads';
import { Extend } from './Deadline';
import { ManageFixture } from './ManageFixture';
import { NewCompetition } from './NewCompetition';
import { NextRound } from './NextRound';
import { Settings } from './Settings';

const ROUND = '/api/v1/leagues/{league}/rounds/{roundId}';

export function Component(): ReactNode {
  const { seasonId, name, closedAt } = useSeason();
  const competitions = useCompetitions(seasonId);
  const actions = (
    <>
      <SeasonPicker />
      <ClubButton />
      {!closedAt && (
        <DialogButton label="New competition" variant="filled">
          {(close) => <NewCompetition seasonId={seasonId} close={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Page title="Pairings" lead={name} actions={actions}>
      <SeasonNotice seasonId={seasonId} />
      <Loaded query={competitions}>
        {(all) =>
          all.length === 0 ? (
            <Empty>Set up a Swiss, round-robin pods, a knockout or a ladder, and Warledger finds the opponents.</Empty>
          ) : (
            <CompetitionPicker competitions={all}>
              {(competition) => (
                <>
                  <Settings competition={competition} />
                  {!closedAt && competition.format !== 'ladder' && !competition.champion && (
                    <NextRound competition={competition} />
                  )}
                  <Rounds
                    key={competition.rounds.length}
                    competition={competition}
                    roundActions={(round) => (
                      <RoundActions round={round} isLatest={round === competition.rounds.at(-1)} />
                    )}
                    fixtureActions={manage}
                  />
                </>
              )}
            </CompetitionPicker>
          )
        }
      </Loaded>
    </Page>
  );
}

function manage(fixture: Fixture): ReactNode {
  return (
    fixture.status !== 'bye' && (
      <DialogButton label="Manage" title={fixture.forces.map(({ name }) => name).join(' v ')} size="xs">
        {(close) => <ManageFixture fixture={fixture} close={close} />}
      </DialogButton>
    )
  );
}

function RoundActions({ round, isLatest }: { round: Competition['rounds'][number]; isLatest: boolean }): ReactNode {
  const params = { path: { league: useLeague().id, roundId: round.roundId } };
  const extend = (body: { deadline: string }): Promise<unknown> => api.put(`${ROUND}/deadline`, { params, body });
  return (
    <Group gap="xs">
      <DialogButton label="Extend the deadline">
        {(close) => (
          <Stack gap="sm">
            <Text size="sm">Fixtures that the old deadline forfeited open again.</Text>
            <Extend deadline={round.deadline} close={close} send={extend} />
          </Stack>
        )}
      </DialogButton>
      {isLatest && (
        <ConfirmButton label="Withdraw" title={`Withdraw ${round.title}?`} send={() => api.delete(ROUND, { params })}>
          Its fixtures go, and their players are told. This works only while none of them has a result.
        </ConfirmButton>
      )}
    </Group>
  );
}
