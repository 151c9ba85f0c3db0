import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLeague } from '../league/league';
import { When } from '../ui/When';

/** Says that a season is over, and shows nothing while it goes on. */
export function SeasonNotice({ seasonId }: { seasonId: string }): ReactNode {
  const { home, seasons } = useLeague();
  const season = seasons.find((each) => each.seasonId === seasonId);
  if (!season?.closedAt) return null;
  return (
    <Alert color="brass" role="note" className="no-print">
      {season.name} closed on <When at={season.closedAt} dayOnly />.{' '}
      <Anchor component={Link} to={`${home}/results?season=${seasonId}`} inherit c="inherit" underline="always">
        See the final results
      </Anchor>
    </Alert>
  );
}
