import { Table } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Section } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { fieldInWords, valueInWords } from './words';

/** What has changed since a moment in a route that replays, such as `standings` or `cards/force_…`. */
export function ChangesSince({ of, at }: { of: string; at: string }): ReactNode {
  const params = { path: { league: useLeague().id }, query: { of, from: at } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/difference', { params });
  return (
    <Section title="What has changed since">
      <Loaded query={query}>
        {({ changes }) => (changes.length === 0 ? <Empty>Nothing.</Empty> : <Changes changes={changes} />)}
      </Loaded>
    </Section>
  );
}

function Changes({ changes }: { changes: readonly Schemas['Change'][] }): ReactNode {
  return (
    <Table horizontalSpacing={4}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>What</Table.Th>
          <Table.Th>Then</Table.Th>
          <Table.Th>Now</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {changes.map(({ path, about, before, after }) => (
          <Table.Tr key={path.join('/')}>
            <Table.Td>{[about, fieldInWords(path)].filter(Boolean).join(': ')}</Table.Td>
            <Table.Td>{valueInWords(before)}</Table.Td>
            <Table.Td>{valueInWords(after)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
