import { Box } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { useLeague } from '../../league/league';
import { Page } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { useBattle, type Battle } from '../reads';
import { usePackOf } from '../rules';
import type { Pairing } from '../Terms';
import { useDraft } from './draft';
import { ReportForm } from './ReportForm';

/** One side of a battle that is on record: that of `?force=`, or else the member's own. */
export function Component(): ReactNode {
  const { battleId } = useParams();
  const named = useSearchParams()[0].get('force');
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Report a side">
        <Loaded query={useBattle(battleId)}>
          {(battle) => <ChosenSide key={`${battle.battleId} ${named ?? ''}`} battle={battle} named={named} />}
        </Loaded>
      </Page>
    </Box>
  );
}

function ChosenSide({ battle, named }: { battle: Battle; named: string | null }): ReactNode {
  const { me, actsFor } = useLeague();
  // Chosen once, so that filing one side does not swap the form for the other's.
  const [own] = useState(() => {
    const sides = battle.forces.filter(({ memberId }) => actsFor(memberId));
    return (
      sides.find(({ forceId }) => forceId === named) ??
      sides.find(({ memberId }) => memberId === me?.memberId) ??
      sides.find(({ filed }) => !filed) ??
      sides[0]
    )?.forceId;
  });
  if (!own) return <Empty>Only the players in a battle, and organisers, can report it.</Empty>;
  const opponent = battle.forces.find(({ forceId }) => forceId !== own)?.forceId;
  return <DraftedSide battle={battle} pairing={[own, opponent]} />;
}

function DraftedSide({ battle, pairing }: { battle: Battle; pairing: Pairing }): ReactNode {
  const kept = useDraft({ battleId: battle.battleId, pairing });
  return (
    <Loaded query={usePackOf(battle)}>
      {(pack) => <ReportForm kept={kept} pack={pack} battle={battle} forces={[]} />}
    </Loaded>
  );
}
