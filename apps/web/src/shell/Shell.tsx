import { ActionIcon, Button, Container, Group, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconBell, IconDice5, IconMoon, IconSun, IconUserCircle } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { Loaded } from '../ui/states';
import { useHost, useSignInPath, useUnreadNotices } from './account';
import classes from './shell.module.css';

export function Shell(): ReactNode {
  const host = useHost();
  const signIn = useSignInPath();
  const main = useRef<HTMLDivElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  // A screen reader hears nothing of a change of screen unless the focus moves.
  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <>
      <header className={`${classes.header} no-print`}>
        <a href="#main" className={classes.skip}>
          Skip to the content
        </a>
        <Container size="lg" px="sm">
          <Group h={56} justify="space-between" wrap="nowrap">
            <Link to="/" className={classes.brand}>
              <img src="/assets/mark.svg" alt="" width={26} height={26} />
              Warledger
            </Link>
            <Group gap={4} wrap="nowrap">
              <ActionIcon
                component={Link}
                to="/odds"
                aria-label="Attack odds"
                title="Attack odds"
                variant="subtle"
                color="gray"
                size="xl"
              >
                <IconDice5 aria-hidden />
              </ActionIcon>
              <SchemeSwitch />
              {host.data?.account && <Bell />}
              {host.data?.account && (
                <ActionIcon
                  component={Link}
                  to="/account"
                  aria-label="My account"
                  variant="subtle"
                  color="gray"
                  size="xl"
                >
                  <IconUserCircle aria-hidden />
                </ActionIcon>
              )}
              {host.data && !host.data.account && (
                <Button component={Link} to={signIn} variant="default">
                  Sign in
                </Button>
              )}
            </Group>
          </Group>
        </Container>
      </header>
      <Container component="main" id="main" ref={main} tabIndex={-1} size="lg" px="sm" pt="md" pb="xl">
        <Loaded query={host}>{() => <Outlet />}</Loaded>
      </Container>
      <ScrollRestoration />
    </>
  );
}

function Bell(): ReactNode {
  const unread = useUnreadNotices();
  return (
    <Button
      component={Link}
      to="/"
      aria-label={`Notices: ${unread} unread`}
      variant={unread > 0 ? 'light' : 'subtle'}
      color={unread > 0 ? 'brass' : 'gray'}
      h={44}
      px={10}
    >
      <IconBell aria-hidden />
      {unread > 0 && unread}
    </Button>
  );
}

function SchemeSwitch(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <ActionIcon
      aria-label={`Use the ${other} look`}
      variant="subtle"
      color="gray"
      size="xl"
      onClick={() => setColorScheme(other)}
    >
      {other === 'dark' ? <IconMoon aria-hidden /> : <IconSun aria-hidden />}
    </ActionIcon>
  );
}
