import { Button, Container, Divider, Paper, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useHost } from '../shell/account';
import { Page } from '../ui/Page';

export function Gate({ title, lead, children }: { title: string; lead?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Container size={440} px={0} pt={{ sm: 'xl' }}>
      <Page title={title} lead={lead}>
        <Paper p={{ base: 'md', sm: 'lg' }}>
          <Stack>{children}</Stack>
        </Paper>
      </Page>
    </Container>
  );
}

/** Where to go once signed in: `?next=`, if it stays on this site. */
export function useNext(): string {
  const next = useSearchParams()[0].get('next') ?? '/';
  return /^\/(?!\/)[^\\\s]*$/.test(next) ? next : '/';
}

export function withNext(path: string, next: string): string {
  return next === '/' ? path : `${path}?next=${encodeURIComponent(next)}`;
}

export function EmailField(): ReactNode {
  return (
    <TextInput name="email" type="email" label="E-mail address" autoComplete="email" required withAsterisk={false} />
  );
}

export function NewPasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <TextInput
      name="newPassword"
      type="password"
      label={label}
      description="At least 10 characters."
      autoComplete="new-password"
      minLength={10}
      required
      withAsterisk={false}
    />
  );
}

export function PasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <TextInput
      name="password"
      type="password"
      label={label}
      autoComplete="current-password"
      required
      withAsterisk={false}
    />
  );
}

export function ProviderButtons(): ReactNode {
  const providers = useHost().data?.providers ?? [];
  const next = useNext();
  if (providers.length === 0) return null;
  return (
    <>
      {providers.map(({ id, name, path }) => (
        <Button key={id} component="a" href={`${path}?return=${encodeURIComponent(next)}`} variant="default">
          Continue with {name}
        </Button>
      ))}
      <Divider label="or" />
    </>
  );
}
