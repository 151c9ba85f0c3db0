import { Badge, Table, Text } from '@mantine/core';
import type { Answer } from '@warledger/client';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useAccount } from '../shell/account';
import { Page, Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Empty, Loaded, Refusal } from '../ui/states';
import { ParkedLeague } from './ParkedLeague';

type Services = Answer<'get', '/api/v1/admin/condition'>['services'];

const REFRESH_MS = 3_000;
const TROUBLE = { 'no-transport': 'No Kafka', unreachable: 'Not answering' };

export function Component(): ReactNode {
  const isAdmin = useAccount()?.admin;
  return (
    <Page title="This host" lead={isAdmin && 'How the services are keeping up. It refreshes by itself.'}>
      {isAdmin ? <Condition /> : <Empty>Only an admin of this host can see this page.</Empty>}
    </Page>
  );
}

function Condition(): ReactNode {
  const query = reads.useQuery('get', '/api/v1/admin/condition', {}, { refetchInterval: REFRESH_MS });
  return (
    <Loaded query={query}>
      {({ services, parked }) => (
        <>
          <Refusal error={query.error} />
          <Section title="Parked leagues">
            {parked.length > 0 ? (
              <Rows>
                {parked.map((each) => (
                  <ParkedLeague key={`${each.service}/${each.leagueId}/${each.arrivalId ?? ''}`} parked={each} />
                ))}
              </Rows>
            ) : (
              <Text c="dimmed">
                No league is parked{services.some(({ lag }) => !lag) && ' in the services that answer'}.
              </Text>
            )}
          </Section>
          <Lag services={services} />
        </>
      )}
    </Loaded>
  );
}

function Lag({ services }: { services: Services }): ReactNode {
  return (
    <Section title="Lag">
      <Text size="sm">Commits that each service has yet to send, to receive, and to deal with once received.</Text>
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Service</Table.Th>
            {['Send', 'Receive', 'Deal with'].map((heading) => (
              <Table.Th key={heading} ta="right">
                {heading}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {services.map(({ service, state, lag }) => (
            <Table.Tr key={service}>
              <Table.Th scope="row" fw={400}>
                {service} {state !== 'up' && <Badge color="red">{TROUBLE[state]}</Badge>}
              </Table.Th>
              {[lag?.relay, lag?.transport, lag?.inbox].map((commits, column) => (
                <Table.Td key={column} ta="right" fw={commits ? 700 : 400}>
                  {commits?.toLocaleString() ?? 'Unknown'}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Section>
  );
}
