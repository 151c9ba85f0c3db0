import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Navigate, Outlet } from 'react-router';
import { Page } from '../ui/Page';
import { Empty } from '../ui/states';
import { useAccount, useSignInPath } from './account';

export function NotFound(): ReactNode {
  const home = (
    <Button component={Link} to="/">
      Go home
    </Button>
  );
  return (
    <Page title="Nothing here">
      <Empty action={home}>No page has this address.</Empty>
    </Page>
  );
}

/** Most often a screen's script could not be fetched: the connection dropped, or Warledger was upgraded. */
export function Broken(): ReactNode {
  return (
    <Page title="This page could not be shown">
      <Empty action={<Button onClick={() => location.reload()}>Reload</Button>}>
        Check your connection and reload. Nothing that you sent has been lost.
      </Empty>
    </Page>
  );
}

/** The parent of routes that need an account. */
export function SignedIn(): ReactNode {
  const signIn = useSignInPath();
  return useAccount() ? <Outlet /> : <Navigate to={signIn} replace />;
}
