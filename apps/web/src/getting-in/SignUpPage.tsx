import { Anchor, Text, TextInput } from '@mantine/core';
import type { Body } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import { api, useChange } from '../api/api';
import { useAccount } from '../shell/account';
import { Form } from '../ui/Form';
import { EmailField, Gate, NewPasswordField, ProviderButtons, useNext, withNext } from './parts';

export function Component(): ReactNode {
  const next = useNext();
  const signUp = useChange((body: Body<'post', '/api/v1/accounts'>) => api.post('/api/v1/accounts', { body }));
  if (useAccount()) return <Navigate to={next} replace />;

  return (
    <Gate title="Create an account">
      <ProviderButtons />
      <Form
        action="Create account"
        change={signUp}
        onSubmit={(text) => signUp.mutate({ name: text('name'), email: text('email'), password: text('newPassword') })}
      >
        <TextInput
          name="name"
          label="Name"
          description="What other players see."
          autoComplete="nickname"
          maxLength={100}
          required
          withAsterisk={false}
        />
        <EmailField />
        <NewPasswordField />
      </Form>
      <Text size="sm">
        Already have one?{' '}
        <Anchor component={Link} to={withNext('/sign-in', next)} inherit>
          Sign in
        </Anchor>
      </Text>
    </Gate>
  );
}
