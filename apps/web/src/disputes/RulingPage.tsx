import { Alert, Group, SimpleGrid } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { reads } from '../api/api';
import { BattleStatus } from '../battles/BattleList';
import { usePackOf } from '../battles/rules';
import { OrganisersOnly } from '../console/OrganisersOnly';
import { useLeague } from '../league/league';
import { Page } from '../ui/Page';
import { QuietLink } from '../ui/QuietLink';
import { Loaded } from '../ui/states';
import { When } from '../ui/When';
import { Case } from './Case';
import { EarlierRulings } from './EarlierRulings';
import { Rule } from './Rule';
import { titleOf } from '../battles/teams';

export function Component(): ReactNode {
  return (
    <OrganisersOnly>
      <RulingPage />
    </OrganisersOnly>
  );
}

function RulingPage(): ReactNode {
  const { battleId = '' } = useParams();
  const params = { path: { league: useLeague().id, battleId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/battles/{battleId}', { params });
  return <Loaded query={query}>{(battle) => <Hearing key={battleId} battle={battle} />}</Loaded>;
}

function Hearing({ battle }: { battle: Schemas['Battle'] }): ReactNode {
  const { home, me } = useLeague();
  const { battleId, forces, status, playedAt, openedAt } = battle;
  const query = usePackOf(battle);
  const lead = (
    <Group gap="xs">
      <QuietLink to={`${home}/battles/${battleId}`} underline="always">
        {titleOf(battle)}
      </QuietLink>
      <When at={playedAt ?? openedAt} dayOnly />
      <BattleStatus status={status} />
    </Group>
  );
  return (
    <Page title="Ruling" lead={lead}>
      {forces.some(({ memberId }) => memberId === me?.memberId) && (
        <Alert color="brass" role="note">
          You played in this battle. The league will see that you ruled on your own game.
        </Alert>
      )}
      <Loaded query={query}>
        {(pack) => (
          <>
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
              {forces.map((force) => (
                <Case key={force.forceId} battle={battle} force={force} pack={pack} />
              ))}
            </SimpleGrid>
            <EarlierRulings rulings={battle.rulings} />
            <Rule battle={battle} pack={pack} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
