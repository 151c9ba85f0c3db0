import { Badge, Button, Grid, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads } from '../api/api';
import { usePages } from '../api/pages';
import { useAccount } from '../shell/account';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';
import { Notices } from './Notices';
import { Waiting } from './Waiting';

export function Component(): ReactNode {
  const account = useAccount();
  return account ? <Home name={account.name} /> : <Welcome />;
}

function Home({ name }: { name: string }): ReactNode {
  const mine = reads.useQuery('get', '/api/v1/me/leagues');
  const start = (
    <Button component={Link} to="/new-league" variant={mine.data?.leagues.length ? 'default' : 'filled'}>
      Start a league
    </Button>
  );
  return (
    <Page title="Home" lead={`Signed in as ${name}`} actions={start}>
      <Grid gutter={{ base: 'md', sm: 'lg' }}>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Stack gap="lg">
            <Section title="Waiting for me">
              <Loaded query={mine}>{({ leagues }) => <Waiting leagues={leagues} />}</Loaded>
            </Section>
            <Section title="My leagues">
              <Loaded query={mine}>
                {({ leagues, waiting }) =>
                  leagues.length + waiting.length === 0 ? (
                    <Empty>You are in no league yet. Start one, or open the link that your organiser sent.</Empty>
                  ) : (
                    <Rows>
                      {leagues.map(({ id, slug, name, role }) => (
                        <Group component="li" key={id} justify="space-between">
                          <QuietLink to={`/leagues/${slug}`} fw={600}>
                            {name}
                          </QuietLink>
                          <Badge color="gray">{role}</Badge>
                        </Group>
                      ))}
                      {waiting.map(({ id, name }) => (
                        <Group component="li" key={id} justify="space-between">
                          <Text fw={600}>{name}</Text>
                          <Badge color="brass">Awaiting approval</Badge>
                        </Group>
                      ))}
                    </Rows>
                  )
                }
              </Loaded>
            </Section>
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack gap="lg">
            <Notices />
            <PublicLeagues />
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function Welcome(): ReactNode {
  return (
    <Stack gap="xl" maw={680} mx="auto" pt={{ base: 'md', sm: 56 }}>
      <title>Warledger</title>
      <Stack gap="md">
        <Title order={1} fz={{ base: 34, sm: 48 }} lh={1.1}>
          Every battle on record. Every number explained.
        </Title>
        <Text size="lg" c="dimmed">
          Run a Crusade league without the paperwork. Players report from the table, cards and standings follow at once,
          and any mistake can be put right exactly.
        </Text>
        <Group>
          <Button component={Link} to="/sign-up?next=%2Fnew-league" size="md">
            Start a league
          </Button>
          <Button component={Link} to="/sign-up" size="md" variant="default">
            Create an account
          </Button>
        </Group>
      </Stack>
      <PublicLeagues />
    </Stack>
  );
}

function PublicLeagues(): ReactNode {
  const pages = usePages(['public leagues'], async (after: string | undefined) => {
    const { leagues, next } = await api.get('/api/v1/leagues', { params: { query: { after, limit: 10 } } });
    return [leagues, next];
  });
  return (
    <Section title="Public leagues">
      <Paged pages={pages} empty="No league here is public.">
        {(leagues) => (
          <Rows>
            {leagues.map(({ id, slug, name }) => (
              <li key={id}>
                <QuietLink to={`/leagues/${slug}`} fw={600}>
                  {name}
                </QuietLink>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
