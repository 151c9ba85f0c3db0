import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMoment, withMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { useLog } from './reads';

/** For a battle's pages. `offered` is whether the reader could open one. */
export function LogLink({ battleId, offered }: { battleId: string; offered: boolean }): ReactNode {
  const { home } = useLeague();
  const at = useMoment();
  const { data } = useLog(battleId, at);
  if (!data || (!data.log && !offered)) return null;
  return (
    <Button
      component={Link}
      to={withMoment(`${home}/battles/${battleId}/log`, at)}
      variant={data.log && !data.log.over ? 'filled' : 'default'}
    >
      {data.log ? 'Battle log' : 'Keep a battle log'}
    </Button>
  );
}
