import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMoment, withMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { usePath, useStatus } from './reads';

/** For a battle's pages. `offered` is whether the reader could open one. */
export function ScorecardLink({ offered }: { offered: boolean }): ReactNode {
  const status = useStatus().data?.status;
  const to = withMoment(`${useLeague().home}/battles/${usePath().battleId}/scorecard`, useMoment());
  if (!status || (status === 'none' && !offered)) return null;
  return (
    <Button component={Link} to={to} variant={status === 'open' ? 'filled' : 'default'}>
      {status === 'none' ? 'Keep a scorecard' : 'Scorecard'}
    </Button>
  );
}
