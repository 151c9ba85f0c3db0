import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { api, useChange } from '../api/api';
import { useHost } from '../shell/account';
import { Form } from '../ui/Form';
import { EmailField, Gate, NewPasswordField } from './parts';

export function Component(): ReactNode {
  // After the #, which a browser sends to no server and no log.
  const token = useLocation().hash.slice(1);
  const sendsMail = useHost().data?.mail;
  return (
    <Gate title="Reset your password">
      {token ? <SetPassword token={token} /> : sendsMail ? <AskByMail /> : <AskTheAdmin />}
    </Gate>
  );
}

function SetPassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const reset = useChange(
    (password: string) => api.post('/api/v1/password-resets/complete', { body: { token, password } }),
    () => navigate('/', { replace: true }),
  );
  return (
    <Form action="Set password" change={reset} onSubmit={(text) => reset.mutate(text('newPassword'))}>
      <NewPasswordField label="New password" />
      <Text size="sm" c="dimmed">
        This signs you out everywhere else and revokes your API keys.
      </Text>
    </Form>
  );
}

function AskByMail(): ReactNode {
  const ask = useChange((email: string) => api.post('/api/v1/password-resets', { body: { email } }));
  if (ask.isSuccess)
    return <Text role="status">If {ask.variables} has an account, a link is on its way. It works for an hour.</Text>;
  return (
    <Form action="Send me a link" change={ask} onSubmit={(text) => ask.mutate(text('email'))}>
      <EmailField />
    </Form>
  );
}

function AskTheAdmin(): ReactNode {
  return (
    <Text>
      This Warledger sends no mail. Ask whoever hosts it for a reset link, which they make with{' '}
      <Code>warledger reset-link</Code> and your e-mail address.
    </Text>
  );
}
