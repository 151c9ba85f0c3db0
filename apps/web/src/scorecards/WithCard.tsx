import { Box, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useBattle } from '../battles/reads';
import { useMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { Form } from '../ui/Form';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { PackField } from './PackField';
import { useCard, usePath, useStatus, type Card } from './reads';

interface WithCardProps {
  readonly page?: number;
  readonly children: (card: Card) => ReactNode;
}

function NoCard(): ReactNode {
  const { actsFor } = useLeague();
  const { league, battleId } = usePath();
  const at = useMoment();
  const change = useChange((pack: string) =>
    api.post('/api/v1/leagues/{league}/scorecards', { params: { path: { league } }, body: { battleId, pack } }),
  );
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Scorecard">
        <Loaded query={useBattle(battleId)}>
          {({ forces, seasonId }) =>
            at === undefined && forces.some(({ memberId }) => actsFor(memberId)) ? (
              <Paper p={{ base: 'sm', sm: 'lg' }}>
                <Form action="Open the scorecard" change={change} onSubmit={(text) => change.mutate(text('pack'))}>
                  <Text size="sm">Say what happens on the table, and both phones show the score.</Text>
                  <PackField seasonId={seasonId} />
                </Form>
              </Paper>
            ) : (
              <Empty>This battle has no scorecard yet.</Empty>
            )
          }
        </Loaded>
        {at !== undefined && <TimeSlider subject={{ battle: battleId }} />}
      </Page>
    </Box>
  );
}

function Opened({ page, children }: WithCardProps): ReactNode {
  return <Loaded query={useCard(page)}>{children}</Loaded>;
}

/** The battle's scorecard or, if it has none, the offer to open one. */
export function WithCard(props: WithCardProps): ReactNode {
  return (
    <Loaded query={useStatus()}>{({ status }) => (status === 'none' ? <NoCard /> : <Opened {...props} />)}</Loaded>
  );
}
