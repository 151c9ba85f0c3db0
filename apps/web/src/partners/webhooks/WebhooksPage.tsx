import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { Line } from '../../console/Line';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Page, Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Loaded } from '../../ui/states';
import { progressOf, State, WATCHING } from './parts';
import { Terms } from './Terms';

const KINDS = [
  {
    kind: 'discord',
    title: 'Discord',
    add: 'Connect a channel',
    about: "A channel gets the league's results, promotions, pairings and rulings. Nobody is ever pinged.",
  },
  {
    kind: 'signed',
    title: 'Your own apps',
    add: 'Add a webhook',
    about: "A bot or a site gets the league's events in order, signed to the Standard Webhooks spec.",
  },
] as const;

export function Component(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/webhooks', { params }, WATCHING);
  const remove = (webhookId: string): Promise<unknown> =>
    api.delete('/api/v1/leagues/{league}/webhooks/{webhookId}', { params: { path: { ...params.path, webhookId } } });
  return (
    <Page title="Discord and webhooks">
      <Loaded query={query}>
        {({ webhooks }) =>
          KINDS.map(({ kind, title, add, about }) => {
            const hooks = webhooks.filter((hook) => hook.kind === kind);
            const adding = <DialogButton label={add}>{(close) => <Terms kind={kind} close={close} />}</DialogButton>;
            return (
              <Section key={kind} title={title} actions={adding}>
                <Text size="sm">{about}</Text>
                {hooks.length > 0 && (
                  <Rows>
                    {hooks.map((hook) => (
                      <Line
                        key={hook.id}
                        title={
                          <Anchor component={Link} to={hook.id}>
                            {hook.name}
                          </Anchor>
                        }
                        detail={`${hook.origin} · ${progressOf(hook)}`}
                      >
                        <State hook={hook} />
                        <ConfirmButton
                          label="Remove"
                          title={`Remove ${hook.name}`}
                          aria-label={`Remove ${hook.name}`}
                          size="xs"
                          send={() => remove(hook.id)}
                        >
                          It is sent nothing more, and its delivery log is deleted.
                        </ConfirmButton>
                      </Line>
                    ))}
                  </Rows>
                )}
              </Section>
            );
          })
        }
      </Loaded>
    </Page>
  );
}
