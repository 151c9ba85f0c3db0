import { Anchor, Text } from '@mantine/core';
import type { Body } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { api, useChange } from '../api/api';
import { useAccount } from '../shell/account';
import { Form } from '../ui/Form';
import { Refusal } from '../ui/states';
import { EmailField, Gate, PasswordField, ProviderButtons, useNext, withNext } from './parts';
import { providerError } from './provider-errors';

export function Component(): ReactNode {
  const next = useNext();
  const error = useSearchParams()[0].get('error');
  const signIn = useChange((body: Body<'post', '/api/v1/session'>) => api.post('/api/v1/session', { body }));
  // Somebody who is signed in comes here with an error only when linking a provider has failed.
  if (useAccount())
    return <Navigate to={error && signIn.isIdle ? `/account?error=${encodeURIComponent(error)}` : next} replace />;

  return (
    <Gate title="Sign in">
      <Refusal error={providerError(error)} />
      <ProviderButtons />
      <Form
        action="Sign in"
        change={signIn}
        onSubmit={(text) => signIn.mutate({ email: text('email'), password: text('password') })}
      >
        <EmailField />
        <PasswordField />
      </Form>
      <Text size="sm">
        <Anchor component={Link} to="/reset-password" inherit>
          Forgotten your password?
        </Anchor>{' '}
        New here?{' '}
        <Anchor component={Link} to={withNext('/sign-up', next)} inherit>
          Create an account
        </Anchor>
      </Text>
    </Gate>
  );
}
