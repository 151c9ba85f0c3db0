import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';

const AIDS = { '/odds': 'Odds', '/heresy': 'Heresy dice', '/measuring': 'Measuring' };

/** Links between the screens that help at the table. */
export function OtherAids(): ReactNode {
  const { pathname } = useLocation();
  return Object.entries(AIDS)
    .filter(([path]) => path !== pathname)
    .map(([path, words]) => (
      <Button key={path} component={Link} to={path} variant="default">
        {words}
      </Button>
    ));
}
