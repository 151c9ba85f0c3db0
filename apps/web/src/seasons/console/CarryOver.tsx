import { Alert, List, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { count } from '../../ui/words';
import { HowToGoOn } from '../BringForces';
import type { Season } from '../reads';

export function CarryOver({ season }: { season: Season }): ReactNode {
  const { id: league, seasons } = useLeague();
  const { seasonId, name, closedAt } = season;
  const earlier = seasons.slice(seasons.indexOf(season) + 1).filter(({ kind }) => kind === 'crusade');
  const closed = earlier.filter((each) => each.closedAt);
  const carry = useChange((body: { fromSeasonId: string; afresh: boolean }) =>
    api.post('/api/v1/leagues/{league}/forces/carry-over', {
      params: { path: { league } },
      body: { ...body, seasonId },
    }),
  );
  if (closedAt || closed.length === 0) {
    return (
      <Section title="Carry forces over">
        <Text c="dimmed">
          {closedAt || earlier.length === 0
            ? 'Once this season is closed and a later Crusade season is open, choose that one here to bring the forces along.'
            : 'Close an earlier Crusade season, and its forces can come along to this one.'}
        </Text>
      </Section>
    );
  }
  return (
    <Section title="Carry forces over">
      <Form
        action="Bring every force"
        change={carry}
        onSubmit={(text) => carry.mutate({ fromSeasonId: text('from'), afresh: text('how') === 'afresh' })}
      >
        <Text>
          Each force joins {name} once, and this cannot be undone. Or leave it to the players, who can each bring their
          own from Forces.
        </Text>
        <NativeSelect
          name="from"
          label="From"
          data={closed.map((each) => ({ value: each.seasonId, label: each.name }))}
        />
        <HowToGoOn />
      </Form>
      {carry.data && (
        <Alert role="status" color={carry.data.skipped.length > 0 ? 'brass' : undefined}>
          {count(carry.data.carried, 'force')} joined {name}.
          {carry.data.already > 0 && ` ${carry.data.already} had gone on before.`}
          {carry.data.skipped.length > 0 && (
            <List size="sm" mt="xs">
              {carry.data.skipped.map((force) => (
                <List.Item key={force.forceId}>
                  {force.name} stayed behind: {force.detail}
                </List.Item>
              ))}
            </List>
          )}
        </Alert>
      )}
    </Section>
  );
}
