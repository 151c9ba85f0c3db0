import { Button, Checkbox, Container, Group, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Body, Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { api, useChange } from '../api/api';
import { NewPasswordField, PasswordField } from '../getting-in/parts';
import { providerError } from '../getting-in/provider-errors';
import { useHost } from '../shell/account';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Page, Section } from '../ui/Page';
import { Refusal } from '../ui/states';
import { ApiKeys } from './ApiKeys';
import { leave } from './leave';

interface Mine {
  readonly account: Schemas['Account'];
}

export function Component(): ReactNode {
  const { account, mail = false, providers = [] } = useHost().data ?? {};
  const signOut = useMutation({ mutationFn: () => api.delete('/api/v1/session'), onSuccess: leave });
  if (!account) return null;
  const actions = (
    <>
      {account.admin && (
        <Button component={Link} to="/admin" variant="default">
          Admin page
        </Button>
      )}
      <Button variant="default" loading={signOut.isPending} onClick={() => signOut.mutate()}>
        Sign out
      </Button>
    </>
  );
  return (
    <Container size={640} px={0}>
      <Page title="My account" lead={account.email} actions={actions}>
        <Refusal error={signOut.error} />
        <Profile account={account} sendsMail={mail} />
        <Password account={account} />
        {providers.length > 0 && <Providers account={account} providers={providers} />}
        <ApiKeys />
        <Section title="Erase my account">
          <Text size="sm">
            Your name and address go for good. Your forces and battles stay in their leagues, under a neutral name.
          </Text>
          <Group>
            <DialogButton label="Erase my account" color="red" variant="outline">
              {() => <Erase account={account} />}
            </DialogButton>
          </Group>
        </Section>
      </Page>
    </Container>
  );
}

function Profile({ account, sendsMail }: Mine & { sendsMail: boolean }): ReactNode {
  const save = useChange((body: Body<'patch', '/api/v1/me'>) => api.patch('/api/v1/me', { body }));
  const submit = (text: (name: string) => string): void =>
    save.mutate({ name: text('name'), mailNotices: sendsMail ? text('mailNotices') !== '' : undefined });
  return (
    <Section title="Profile">
      <Form action="Save" change={save} onSubmit={submit}>
        <TextInput name="name" label="Name" defaultValue={account.name} maxLength={100} required withAsterisk={false} />
        {sendsMail && (
          <Checkbox name="mailNotices" label="Send me notices by mail" defaultChecked={account.mailNotices} />
        )}
      </Form>
      {save.isSuccess && <Text role="status">Saved.</Text>}
    </Section>
  );
}

function Password({ account }: Mine): ReactNode {
  const save = useChange((body: Body<'put', '/api/v1/me/password'>) => api.put('/api/v1/me/password', { body }));
  return (
    <Section title="Password">
      {save.isSuccess ? (
        <Text role="status">Your password is set, and your other sessions have ended.</Text>
      ) : (
        <Form
          action={account.hasPassword ? 'Change password' : 'Set a password'}
          change={save}
          onSubmit={(text) =>
            save.mutate({ password: text('password') || undefined, newPassword: text('newPassword') })
          }
        >
          {account.hasPassword && <PasswordField label="Current password" />}
          <NewPasswordField label="New password" />
        </Form>
      )}
    </Section>
  );
}

function Providers({ account, providers }: Mine & { providers: readonly Schemas['SignInProvider'][] }): ReactNode {
  const failure = providerError(useSearchParams()[0].get('error'));
  const toggle = useChange(async (provider: string) => {
    const params = { path: { provider } };
    if (account.providers.includes(provider)) await api.delete('/api/v1/me/providers/{provider}', { params });
    else
      location.assign(
        (await api.post('/api/v1/me/providers/{provider}', { params, body: { return: '/account' } })).url,
      );
  });
  return (
    <Section title="Other ways to sign in">
      <Group>
        {providers.map(({ id, name }) => (
          <Button
            key={id}
            variant="default"
            loading={toggle.isPending && toggle.variables === id}
            onClick={() => toggle.mutate(id)}
          >
            {account.providers.includes(id) ? 'Unlink' : 'Link'} {name}
          </Button>
        ))}
      </Group>
      <Refusal error={toggle.error ?? failure} />
    </Section>
  );
}

function Erase({ account }: Mine): ReactNode {
  const erase = useMutation({
    mutationFn: (password: string) => api.post('/api/v1/me/erase', { body: { password: password || undefined } }),
    onSuccess: leave,
  });
  return (
    <Form action="Erase it for good" danger change={erase} onSubmit={(text) => erase.mutate(text('password'))}>
      <Text>This cannot be undone.</Text>
      {account.hasPassword && <PasswordField />}
    </Form>
  );
}
