import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { useMoment } from './moment';

/** Holds back a league's screens at a moment before its first event, when they have nothing to read. */
export function OnceBegun({ children }: { children: ReactNode }): ReactNode {
  const at = useMoment();
  const [, setSearch] = useSearchParams();
  // The slider names events by number, and the screen must stay in place while it moves.
  const inDoubt = at !== undefined && !/^[1-9]\d*$/.test(at);
  const params = { path: { league: useLeague().id, at: at ?? '' } };
  const moment = reads.useQuery('get', '/api/v1/leagues/{league}/moments/{at}', { params }, { enabled: inDoubt });
  if (inDoubt && moment.isLoading) return <Loaded query={moment}>{() => null}</Loaded>;
  if (!inDoubt || moment.data?.number !== 0) return children;
  const leave = (): void =>
    setSearch((search) => {
      search.delete('at');
      return search;
    });
  return (
    <Page title="Before the league began">
      <Empty action={<Button onClick={leave}>Back to now</Button>}>The league had not begun at that moment.</Empty>
    </Page>
  );
}
