import { Badge, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { Body, Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../api/api';
import { usePages, type Pages } from '../api/pages';
import { useLeague, useMemberName } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { BringForces } from '../seasons/BringForces';
import { Entrants } from '../seasons/entries/Entrants';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { count } from '../ui/words';
import { MemberSelect } from './MemberSelect';
import { SupplyBar } from './SupplyBar';

type Summary = Schemas['ForceSummary'];

export function Component(): ReactNode {
  const { me } = useLeague();
  const { seasonId, kind, closedAt } = useSeason();
  const matched = kind === 'matched-play';
  return (
    <Page
      title={matched ? 'Entrants and lists' : 'Forces'}
      actions={
        <>
          <SeasonPicker />
          {me && !closedAt && (
            <DialogButton label={matched ? 'Enter the season' : 'Start a force'} variant="filled">
              {() => <StartForce />}
            </DialogButton>
          )}
        </>
      }
    >
      <SeasonNotice seasonId={seasonId} />
      {matched ? <Entrants season={seasonId} /> : <CrusadeForces />}
    </Page>
  );
}

function CrusadeForces(): ReactNode {
  const { me } = useLeague();
  return (
    <>
      {me && (
        <>
          <Section title="My forces">
            <Forces
              member={me.memberId}
              empty="You have no force in this season yet. Start one, then import its list."
            />
          </Section>
          <BringForces />
        </>
      )}
      <Section title="All forces">
        <Forces empty="Nobody has started a force yet." />
      </Section>
    </>
  );
}

function useForces(member: string | undefined): Pages<Summary> {
  const league = useLeague().id;
  const season = useSeason().seasonId;
  return usePages(['forces', league, season, member], async (after: number | undefined) => {
    const params = { path: { league }, query: { season, member, after } };
    const { forces, next } = await api.get('/api/v1/leagues/{league}/forces', { params });
    return [forces, next];
  });
}

function Forces({ member, empty }: { member?: string; empty: string }): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  return (
    <Paged pages={useForces(member)} empty={empty}>
      {(forces) => (
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="xl" verticalSpacing="lg">
          {forces.map((force) => (
            <Stack key={force.forceId} gap={4} miw={0}>
              <QuietLink to={`${home}/forces/${force.forceId}`} fw={600}>
                {force.name}
              </QuietLink>
              <Text size="sm" c="dimmed">
                {force.faction} · {nameOf(force.memberId)}
              </Text>
              <SupplyBar used={force.supplyUsed} limit={force.supplyLimit} />
              <Group gap="xs">
                <Text size="sm">
                  {count(force.unitCount, 'unit')} · {force.supplyUsed} of {force.supplyLimit} points
                </Text>
                {force.overSupplyLimit && <Badge color="red">Over its limit</Badge>}
                {force.waitingImportId && <Badge color="brass">Import awaits approval</Badge>}
              </Group>
            </Stack>
          ))}
        </SimpleGrid>
      )}
    </Paged>
  );
}

function StartForce(): ReactNode {
  const { id: league, home, isOrganiser, me } = useLeague();
  const { seasonId, kind } = useSeason();
  const navigate = useNavigate();
  const start = useChange(
    (body: Body<'post', '/api/v1/leagues/{league}/forces'>) =>
      api.post('/api/v1/leagues/{league}/forces', { params: { path: { league } }, body }),
    ({ id }) => navigate(`${home}/forces/${id}`),
  );
  return (
    <Form
      action={kind === 'crusade' ? 'Start it' : 'Enter'}
      change={start}
      onSubmit={(text) =>
        start.mutate({
          name: text('name'),
          faction: text('faction'),
          seasonId,
          memberId: text('memberId') || undefined,
        })
      }
    >
      <TextInput name="name" label="Name" required data-autofocus />
      <TextInput
        name="faction"
        label="Faction"
        description="Its faction keyword, such as Necrons or Adeptus Astartes."
        required
      />
      {isOrganiser && <MemberSelect label="Player" initially={me?.memberId} />}
    </Form>
  );
}
