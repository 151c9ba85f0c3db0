import { Box, Paper } from '@mantine/core';
import type { CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { useSeason } from '../../league/season';
import { Form } from '../../ui/Form';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { useLikelySize } from '../likely-size';
import type { SeasonForce } from '../reads';
import { usePackOf } from '../rules';
import {
  MissionField,
  PairingFields,
  pairingOf,
  SizeField,
  SkirmishField,
  useLinkedPairing,
  type Pairing,
} from '../Terms';
import { WithForces } from '../WithForces';

export function Component(): ReactNode {
  const rules = usePackOf();
  const lead =
    useSeason().kind === 'crusade' && 'Then muster, find the Underdog and seal your Agendas before the game.';
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Plan a battle" lead={lead}>
        <WithForces>
          {(forces) => <Loaded query={rules}>{(pack) => <PlanForm pack={pack} forces={forces} />}</Loaded>}
        </WithForces>
      </Page>
    </Box>
  );
}

function PlanForm({ pack, forces }: { pack: CrusadePack; forces: readonly SeasonForce[] }): ReactNode {
  const league = useLeague();
  const navigate = useNavigate();
  const isCrusade = useSeason().kind === 'crusade';
  const [chosen, setChosen] = useState<Pairing>(useLinkedPairing());
  const [chosenSize, setSize] = useState<string>();
  const [mission, setMission] = useState<string>();
  const [skirmish, setSkirmish] = useState(false);
  const pairing = pairingOf(league, forces, chosen);
  const likelySize = useLikelySize(pack, pairing[0]);
  const size = chosenSize ?? likelySize;
  const change = useChange(
    () =>
      api.post('/api/v1/leagues/{league}/battles', {
        params: { path: { league: league.id } },
        body: { size, mission, skirmish, forces: pairing.map((forceId = '') => ({ forceId })) },
      }),
    ({ id }) => navigate(`${league.home}/battles/${id}`, { replace: true }),
  );
  return (
    <Paper p={{ base: 'sm', sm: 'lg' }}>
      <Form action="Plan it" change={change} disabled={pairing.includes(undefined)} onSubmit={() => change.mutate()}>
        <PairingFields forces={forces} value={pairing} onChange={setChosen} />
        <SizeField pack={pack} value={size} onChange={setSize} />
        {isCrusade && <MissionField pack={pack} value={mission} onChange={setMission} />}
        {isCrusade && <SkirmishField pack={pack} value={skirmish} onChange={setSkirmish} />}
      </Form>
    </Paper>
  );
}
