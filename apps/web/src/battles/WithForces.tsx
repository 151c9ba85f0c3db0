import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { Empty, Loaded } from '../ui/states';
import { useSeasonForces, type SeasonForce } from './reads';

/** Gives the season's forces, once there are enough for this member to put a battle on record. */
export function WithForces({
  least = 2,
  children,
}: {
  least?: number;
  children: (forces: SeasonForce[]) => ReactNode;
}): ReactNode {
  const { home, me, actsFor } = useLeague();
  const { seasonId, closedAt } = useSeason();
  const query = useSeasonForces(seasonId);
  const toForces = (
    <Button component={Link} to={`${home}/forces?season=${seasonId}`}>
      Go to the forces
    </Button>
  );
  if (closedAt) return <SeasonNotice seasonId={seasonId} />;
  if (!me) return <Empty>Only the league's members can put a battle on record.</Empty>;
  return (
    <Loaded query={query}>
      {(forces) => {
        if (!forces.some(({ memberId }) => actsFor(memberId))) {
          return <Empty action={toForces}>Start a force before its first battle.</Empty>;
        }
        return forces.length < least ? (
          <Empty action={toForces}>There is no other force to fight yet.</Empty>
        ) : (
          children(forces)
        );
      }}
    </Loaded>
  );
}
