import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { Loaded, Refusal } from '../../ui/states';
import { useBattle } from '../reads';
import { usePackOf } from '../rules';
import { WithForces } from '../WithForces';
import { useDraft } from './draft';
import { ReportForm } from './ReportForm';

export function Component(): ReactNode {
  const kept = useDraft();
  // Rolling puts the battle on record in the middle of the form, which stays on screen while that is read.
  const battle = useBattle(kept.draft.battleId);
  const pack = usePackOf(battle.data);
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Report a battle">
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
