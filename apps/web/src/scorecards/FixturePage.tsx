import { Box, NativeSelect, Paper } from '@mantine/core';
import type { CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api, reads, useChange } from '../api/api';
import { useLikelySize } from '../battles/likely-size';
import { usePackOf } from '../battles/rules';
import { useLinkedPairing } from '../battles/Terms';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { Form } from '../ui/Form';
import { Page } from '../ui/Page';
import { Loaded } from '../ui/states';
import { PackField } from './PackField';

/** From a fixture to a scorecard. Whoever comes second joins the battle that the first has planned. */
export function Component(): ReactNode {
  const { id: league, home } = useLeague();
  const [force = '', opponent = ''] = useLinkedPairing();
  const { seasonId } = useSeason();
  const rules = usePackOf();
  const params = { path: { league } };
  const recent = reads.useQuery('get', '/api/v1/leagues/{league}/battles', {
    params: { ...params, query: { force, limit: 50 } },
  });
  const change = useChange(async ({ size, pack }: { size: string; pack: string }) => {
    const forces = [{ forceId: force }, { forceId: opponent }];
    const { id: battleId } = await api.post('/api/v1/leagues/{league}/battles', { params, body: { size, forces } });
    await api.post('/api/v1/leagues/{league}/scorecards', { params, body: { battleId, pack } });
  });
  const begun = recent.data?.battles.find(
    ({ status, forces }) => ['planned', 'live'].includes(status) && forces.some(({ forceId }) => forceId === opponent),
  );
  if (begun) return <Navigate to={`${home}/battles/${begun.battleId}/scorecard`} replace />;
  return (
    <Box maw={680} w="100%" mx="auto">
      <Page title="Score the game">
        <Loaded query={recent.data ? rules : { ...recent, data: undefined }}>
          {(pack) => (
            <Paper p={{ base: 'sm', sm: 'lg' }}>
              <Form
                action="Open the scorecard"
                change={change}
                onSubmit={(text) => change.mutate({ size: text('size'), pack: text('pack') })}
              >
                <PackField seasonId={seasonId} />
                <SizeSelect pack={pack} forceId={force} />
              </Form>
            </Paper>
          )}
        </Loaded>
      </Page>
    </Box>
  );
}

function SizeSelect({ pack, forceId }: { pack: CrusadePack; forceId: string }): ReactNode {
  const likelySize = useLikelySize(pack, forceId);
  const [chosen, choose] = useState<string>();
  return (
    <NativeSelect
      label="Battle size"
      name="size"
      size="md"
      data={pack.battleSizes.map(({ id, name }) => ({ value: id, label: name }))}
      value={chosen ?? likelySize}
      onChange={(event) => choose(event.currentTarget.value)}
    />
  );
}
