import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BattleList } from '../../battles/BattleList';
import { ChangesSince } from '../../history/ChangesSince';
import { withMoment } from '../../history/moment';
import { TimeSlider } from '../../history/TimeSlider';
import { useMemberName } from '../../league/league';
import { ForcePacing } from '../../pacing/ForcePacing';
import { Page, Section } from '../../ui/Page';
import { Choices } from '../choices/Choices';
import { Columns } from '../Columns';
import { Figures, ForceFigure } from '../figures';
import { InForce, useForce } from '../force';
import { History } from '../History';
import { MoveCounter } from '../MoveCounter';
import { Notes } from '../Notes';
import { Requisitions } from '../requisitions/Requisitions';
import { SupplyBar } from '../SupplyBar';
import { Flags } from './Flags';
import { Downloads, ForceActions } from './ForceActions';
import { DepartedUnits, Units } from './Units';

export function Component(): ReactNode {
  return (
    <InForce>
      <OrderOfBattle />
    </InForce>
  );
}

function OrderOfBattle(): ReactNode {
  const { force, roster, address, at } = useForce();
  const nameOf = useMemberName();
  const { forceId } = force;
  return (
    <Page title={force.name} lead={`${force.faction} · ${nameOf(force.memberId)}`} actions={<ForceActions />}>
      <TimeSlider subject={{ force: forceId }} />
      <Flags />
      <Columns
        aside={
          <>
            <ForcePacing />
            {at === undefined ? <Requisitions /> : <ChangesSince of={`cards/${forceId}`} at={at} />}
            <Choices />
            {at === undefined && (
              <Section title="Battles">
                <BattleList filter={{ force: forceId, limit: 5 }} />
              </Section>
            )}
          </>
        }
      >
        <Record />
        <Units />
        <DepartedUnits />
        <Notes text={roster.notes} />
        {force.cards.length > 0 && (
          <Section title="Print and export">
            <Group gap="xs">
              <Button component={Link} to={withMoment(`${address}/print`, at)} variant="default">
                Print the cards
              </Button>
              <Downloads />
            </Group>
          </Section>
        )}
      </Columns>
      <History subject={{ force: forceId }} />
    </Page>
  );
}

function Record(): ReactNode {
  const { force } = useForce();
  const { supplyUsed, supplyLimit } = force;
  const figures = (
    [
      ['RP', 'rp'],
      ['Battles', 'battles'],
      ['Victories', 'victories'],
      ['Crusade points', 'crusadePoints'],
    ] as const
  ).map(
    ([label, figure]) =>
      [
        label,
        <ForceFigure key={figure} label={label} of={(history) => history[figure]}>
          {force[figure]}
        </ForceFigure>,
      ] as const,
  );
  const counters = force.counters.map(
    ({ id, name, value }) =>
      [
        name,
        <ForceFigure key={id} label={name} of={(history) => history.counters.find((each) => each.id === id)}>
          {value}
        </ForceFigure>,
      ] as const,
  );
  return (
    <Section title="Crusade record" actions={<MoveCounter />}>
      <Figures>{[...figures, ...counters]}</Figures>
      <Group justify="space-between" gap="xs">
        <Text component="div">
          Supply{' '}
          <b>
            <ForceFigure label="Supply Used" of={(history) => history.supplyUsed}>
              {supplyUsed}
            </ForceFigure>
          </b>{' '}
          of{' '}
          <b>
            <ForceFigure label="Supply Limit" of={(history) => history.supplyLimit}>
              {supplyLimit}
            </ForceFigure>
          </b>
        </Text>
        <Text size="sm" c="dimmed">
          {Math.abs(supplyLimit - supplyUsed)} {force.overSupplyLimit ? 'over' : 'free'}
        </Text>
      </Group>
      <SupplyBar used={supplyUsed} limit={supplyLimit} />
    </Section>
  );
}
