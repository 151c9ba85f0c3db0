import { Badge, Button, List, Radio, Stack, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { OverLimitPolicy } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Loaded, Refusal } from '../ui/states';
import { count, signed } from '../ui/words';
import { contents, POLICIES } from './words';

const UPLOAD = '/api/v1/leagues/{league}/catalogues/uploads/{uploadId}';

export function PointsUpdate({ upload }: { upload: Schemas['CatalogueUpload'] }): ReactNode {
  const { uploadId, summary, warnings } = upload;
  const params = { path: { league: useLeague().id, uploadId } };
  const [picked, setPicked] = useState<OverLimitPolicy>();
  const publish = useChange((policy: OverLimitPolicy) => api.post(`${UPLOAD}/publish`, { params, body: { policy } }));
  const discard = useChange(() => api.delete(UPLOAD, { params }));
  // Either one ends the upload, whose preview must not be asked for again.
  const enabled = [publish, discard].every(({ isIdle, isError }) => isIdle || isError);
  const preview = reads.useQuery('get', `${UPLOAD}/preview`, { params }, { enabled });
  const discardButton = (
    <Button variant="default" loading={discard.isPending} onClick={() => discard.mutate()}>
      Discard
    </Button>
  );
  return (
    <Section title="Before you publish" actions={discardButton}>
      <Refusal error={discard.error} />
      {summary && <Text>{contents(summary)}.</Text>}
      {warnings.length > 0 && (
        <List size="sm" spacing={4}>
          {warnings.map(({ message }, index) => (
            <List.Item key={index}>{message}</List.Item>
          ))}
        </List>
      )}
      <Loaded query={preview}>
        {({ forces, policies, policy: usual }) => {
          const policy = picked ?? usual;
          const over = forces.filter(({ pushedOver }) => pushedOver > 0).length;
          return (
            <Form action="Publish" change={publish} onSubmit={() => publish.mutate(policy)}>
              <Text>
                {forces.length === 0
                  ? "No force's prices change."
                  : `Prices change for ${count(forces.length, 'force')}, and ${count(over, 'goes', 'go')} over the Supply Limit. Past battles keep their prices.`}
              </Text>
              {forces.length > 0 && (
                <>
                  <Radio.Group
                    label="A force that goes over"
                    value={policy}
                    onChange={(value) => setPicked(value as OverLimitPolicy)}
                  >
                    <Stack gap="sm" mt="xs">
                      {policies.map((each) => (
                        <Radio key={each} value={each} {...POLICIES[each]} />
                      ))}
                    </Stack>
                  </Radio.Group>
                  <Rows>
                    {forces.map((force) => (
                      <Affected key={force.forceId} force={force} policy={policy} />
                    ))}
                  </Rows>
                </>
              )}
            </Form>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Affected({ force, policy }: { force: Schemas['RepricedForce']; policy: OverLimitPolicy }): ReactNode {
  const { name, supplyUsed, supplyLimit, change, pushedOver, advance, units } = force;
  const outcomes: Record<OverLimitPolicy, string> = {
    'stay-over': `${supplyUsed + change - supplyLimit} over`,
    'raise-limit': `Limit rises to ${supplyLimit + pushedOver}`,
    'advance-rp': `Limit rises to ${supplyLimit + advance.supply} for ${advance.rp} RP`,
  };
  return (
    <Line
      title={`${name}: ${supplyUsed + change} of ${supplyLimit} (${signed(change)})`}
      detail={units.map((unit) => (
        <div key={unit.unitId}>
          {unit.name}: {unit.from} → {unit.to}
        </div>
      ))}
    >
      {pushedOver > 0 && <Badge color={policy === 'stay-over' ? 'red' : 'brass'}>{outcomes[policy]}</Badge>}
    </Line>
  );
}
