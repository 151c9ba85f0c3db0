import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSeason } from '../../league/season';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { usePackOf } from '../rules';
import { WithForces } from '../WithForces';
import { AnyBattleForm } from './AnyBattleForm';

export function Component(): ReactNode {
  const rules = usePackOf();
  const heading =
    useSeason().kind === 'crusade'
      ? {
          title: 'Teams and guests',
          lead: 'Say who fought and what they scored. Each player then reports their own army.',
        }
      : { title: 'Report a battle' };
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page {...heading}>
        <WithForces least={1}>
          {(forces) => <Loaded query={rules}>{(pack) => <AnyBattleForm pack={pack} forces={forces} />}</Loaded>}
        </WithForces>
      </Page>
    </Box>
  );
}
