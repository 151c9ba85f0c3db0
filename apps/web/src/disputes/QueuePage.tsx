import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';
import { titleOf } from '../battles/teams';

export function Component(): ReactNode {
  const { id: league, home } = useLeague();
  const pages = usePages(['disputes', league], async (after: string | undefined) => {
    const params = { path: { league }, query: { after } };
    const { disputes, next } = await api.get('/api/v1/leagues/{league}/disputes', { params });
    return [disputes, next];
  });
  return (
    <Page title="Disputes" lead="You can also rule on an undisputed battle, from its own page.">
      <Section title="Longest waiting first">
        <Paged pages={pages} empty="No dispute is open.">
          {(disputes) => (
            <Rows>
              {disputes.map(
                ({ disputeId, forceId, since, answered, ownGame, battle: { battleId, forces, guests } }) => (
                  <Line
                    key={disputeId}
                    title={titleOf({ forces, guests })}
                    detail={
                      <>
                        Disputed by {forces.find((force) => force.forceId === forceId)?.name} on <When at={since} />
                      </>
                    }
                  >
                    {ownGame && <Badge color="red">Your own game</Badge>}
                    <Badge color={answered ? 'verdigris' : 'brass'}>{answered ? 'Answered' : 'No answer yet'}</Badge>
                    <Button component={Link} to={`${home}/battles/${battleId}/ruling`}>
                      Rule on it
                    </Button>
                  </Line>
                ),
              )}
            </Rows>
          )}
        </Paged>
      </Section>
    </Page>
  );
}
