import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLeague } from '../league/league';
import { useAccount, useSignInPath } from '../shell/account';
import { Page } from '../ui/Page';
import { Empty } from '../ui/states';

/** Spares everybody else a screen full of refusals. */
export function OrganisersOnly({ children }: { children: ReactNode }): ReactNode {
  const { isOrganiser, home } = useLeague();
  const signIn = useSignInPath();
  const account = useAccount();
  if (isOrganiser) return children;
  const action = (
    <Button component={Link} to={account ? home : signIn}>
      {account ? 'Back to the league' : 'Sign in'}
    </Button>
  );
  return (
    <Page title="For organisers">
      <Empty action={action}>Only this league’s organisers can open this page.</Empty>
    </Page>
  );
}
