import { Anchor, Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useLeague } from '../../league/league';
import { useSeason } from '../../league/season';
import { Page } from '../../ui/Page';
import { Loaded, Refusal } from '../../ui/states';
import { useBattle } from '../reads';
import { usePackOf } from '../rules';
import { Component as ScoresOnly } from '../shapes/AnyBattlePage';
import { WithForces } from '../WithForces';
import { useDraft } from './draft';
import { ReportForm } from './ReportForm';

export function Component(): ReactNode {
  return useSeason().kind === 'crusade' ? <CrusadeReport /> : <ScoresOnly />;
}

function CrusadeReport(): ReactNode {
  const { home } = useLeague();
  const { search } = useLocation();
  const lead = (
    <Anchor component={Link} to={`${home}/battles/teams${search}`} inherit underline="always">
      Allies, a third side or a guest?
    </Anchor>
  );
  const kept = useDraft();
  // Rolling puts the battle on record in the middle of the form, which stays on screen while that is read.
  const battle = useBattle(kept.draft.battleId);
  const pack = usePackOf(battle.data);
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Report a battle" lead={lead}>
        {!battle.data && <Refusal error={battle.error} retry={() => void battle.refetch()} />}
        <WithForces>
          {(forces) => (
            <Loaded query={pack}>
              {(rules) => <ReportForm kept={kept} pack={rules} battle={battle.data} forces={forces} />}
            </Loaded>
          )}
        </WithForces>
      </Page>
    </Box>
  );
}
