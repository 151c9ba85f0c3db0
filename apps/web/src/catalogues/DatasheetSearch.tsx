import { Button, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import type { Answer, Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { reads } from '../api/api';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';

const DATASHEETS = '/api/v1/leagues/{league}/catalogues/datasheets';
const SHOWN = 8;
const TYPING_MS = 150;

export type Found = Answer<'get', typeof DATASHEETS>['datasheets'][number];

function detailOf({ faction, sizes, legends }: Found): string {
  const least = Math.min(...sizes.map(({ points }) => points));
  const price = sizes.length === 0 ? 'no price' : `${sizes.length > 1 ? 'from ' : ''}${least} points`;
  return [faction, price, legends && 'Legends'].filter(Boolean).join(' · ');
}

export function DatasheetSearch({ faction, onPick }: { faction?: string; onPick: (found: Found) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed, TYPING_MS);
  const params = { path: { league: useLeague().id }, query: { q, faction, limit: SHOWN } };
  const search = reads.useQuery('get', DATASHEETS, { params }, { placeholderData: keepPreviousData });
  return (
    <>
      <TextInput
        type="search"
        label="Find a datasheet"
        maxLength={200}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <Loaded query={search}>
        {({ datasheets, total }) => (
          <>
            {total === 0 && <Empty>No datasheet has that name.</Empty>}
            <Rows>
              {datasheets.map((found) => (
                <Line key={`${found.faction}/${found.name}`} title={found.name} detail={detailOf(found)}>
                  <Button variant="default" aria-label={`Open ${found.name}`} onClick={() => onPick(found)}>
                    Open
                  </Button>
                </Line>
              ))}
            </Rows>
            {total > SHOWN && (
              <Text size="sm" c="dimmed">
                And {total - SHOWN} more. Type to narrow them down.
              </Text>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

interface WithDatasheetProps {
  readonly found: Found;
  readonly children: (datasheet: Schemas['Datasheet']) => ReactNode;
}

export function WithDatasheet({ found: { name, faction }, children }: WithDatasheetProps): ReactNode {
  const params = { path: { league: useLeague().id }, query: { name, faction } };
  return (
    <Loaded query={reads.useQuery('get', '/api/v1/leagues/{league}/catalogues/datasheet', { params })}>
      {children}
    </Loaded>
  );
}
