import { Button } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { Line } from '../../console/Line';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty, Loaded, Refusal } from '../../ui/states';
import { When } from '../../ui/When';
import { WATCHING } from './parts';

type Delivery = Schemas['Delivery'];

const RESULTS: Readonly<Record<Delivery['result'], string>> = {
  delivered: 'Delivered',
  failed: 'Failed',
  throttled: 'Told to wait',
  rejected: 'Rejected',
  gone: 'Receiver gone',
};

function detailOf({ events, trigger, status, fault, milliseconds }: Delivery): string {
  const range =
    events && (events.first === events.last ? `event ${events.first}` : `events ${events.first} to ${events.last}`);
  return [range, trigger === 'redelivery' && 'sent again', fault ?? `HTTP ${status}`, `${milliseconds} ms`]
    .filter(Boolean)
    .join(' · ');
}

export function Deliveries({ path }: { path: { league: string; webhookId: string } }): ReactNode {
  const params = { path };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/webhooks/{webhookId}/deliveries', { params }, WATCHING);
  const ping = useChange(() => api.post('/api/v1/leagues/{league}/webhooks/{webhookId}/ping', { params }));
  const redeliver = useChange((number: number) =>
    api.post('/api/v1/leagues/{league}/webhooks/{webhookId}/deliveries/{number}/redelivery', {
      params: { path: { ...path, number: String(number) } },
    }),
  );
  const test = (
    <Button variant="default" loading={ping.isPending} onClick={() => ping.mutate()}>
      Send a test
    </Button>
  );
  return (
    <Section title="Deliveries" actions={test}>
      <Refusal error={ping.error ?? redeliver.error} />
      <Loaded query={query}>
        {({ deliveries }) =>
          deliveries.length === 0 ? (
            <Empty>Nothing has been sent yet.</Empty>
          ) : (
            <Rows>
              {deliveries.map((delivery) => (
                <Line
                  key={delivery.number}
                  title={`${RESULTS[delivery.result]}: ${delivery.about}`}
                  detail={
                    <>
                      <When at={delivery.at} /> · {detailOf(delivery)}
                    </>
                  }
                >
                  {delivery.events && (
                    <Button
                      size="xs"
                      variant="default"
                      aria-label={`Send again: delivery ${delivery.number}`}
                      loading={redeliver.isPending && redeliver.variables === delivery.number}
                      onClick={() => redeliver.mutate(delivery.number)}
                    >
                      Send again
                    </Button>
                  )}
                </Line>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
