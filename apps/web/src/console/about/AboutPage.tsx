import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, queries } from '../../api/api';
import { Consents } from '../../apps/Consents';
import { usePackOf } from '../../battles/rules';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Page, Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { Announcements } from '../Announcements';
import { ConfirmButton } from '../ConfirmButton';
import { Download } from '../../ui/Download';
import { Rulebook } from '../house-rules/Rulebook';
import { useBasePack } from '../house-rules/base-pack';
import { Line } from '../Line';
import { ROLES, useMembers, type Member } from '../lists';
import { Rename } from '../members/Rename';
import { Searched } from '../Searched';

export function Component(): ReactNode {
  const { me, slug, confirmationHours, holdRewards } = useLeague();
  const members = useMembers();
  const [inForce, base] = [usePackOf(), useBasePack()];
  const myself = members.data?.find(({ memberId }) => memberId === me?.memberId);
  return (
    <Page title="About this league">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Stack gap="lg" miw={0}>
          <Announcements />
          <Section title="Rules in force">
            <Text>
              An unanswered result confirms itself after {count(confirmationHours, 'hour')}.{' '}
              {holdRewards
                ? 'XP, scars and RP wait until it is confirmed.'
                : 'XP, scars and RP count once a side is filed.'}
            </Text>
            <Loaded query={inForce}>
              {(pack) => <Loaded query={base}>{(standard) => <Rulebook pack={pack} base={standard} />}</Loaded>}
            </Loaded>
          </Section>
        </Stack>
        <Stack gap="lg" miw={0}>
          {myself && <Myself member={myself} />}
          {me && <Consents memberId={me.memberId} />}
          <Section title="Members">
            <Loaded query={members}>
              {(all) => (
                <Searched items={all} label="Find a member">
                  {({ memberId, name, role }) => (
                    <Line key={memberId} title={name}>
                      <Text size="sm" c="dimmed">
                        {ROLES[role]}
                      </Text>
                    </Line>
                  )}
                </Searched>
              )}
            </Loaded>
          </Section>
          <Section title="Check the record">
            <Text>
              The archive is the league’s whole history, signed. Keep a receipt after your game: if anything before it
              is ever altered, no later archive will match it.
            </Text>
            <Group gap="xs">
              <Download path="archive?texts=false">Download the archive</Download>
              <Download path="checkpoints/latest" name={`${slug}-receipt.json`}>
                Download a receipt
              </Download>
            </Group>
          </Section>
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

function Myself({ member }: { member: Member }): ReactNode {
  const { id: league, name } = useLeague();
  const navigate = useNavigate();
  async function leave(): Promise<void> {
    await api.delete('/api/v1/leagues/{league}/members/{memberId}', {
      params: { path: { league, memberId: member.memberId } },
    });
    await navigate('/', { flushSync: true });
    // A private league would refuse to be read again.
    queries.removeQueries({ type: 'inactive' });
  }
  return (
    <Section title="You">
      <Text>
        You are known here as <b>{member.name}</b>.
        {member.role === 'owner' && ' To leave, first hand the league over to another member.'}
      </Text>
      <Group gap="xs">
        <DialogButton label="Change my name">{(close) => <Rename member={member} close={close} />}</DialogButton>
        {member.role !== 'owner' && (
          <ConfirmButton label="Leave the league" title={`Leave ${name}?`} send={leave}>
            Your forces and battles stay in its history. You need an invitation to return.
          </ConfirmButton>
        )}
      </Group>
    </Section>
  );
}
