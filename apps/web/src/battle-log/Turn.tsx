import { Badge, Button, Group, Text } from '@mantine/core';
import { phaseName } from '@warledger/rules/battle-log';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Action } from '../battles/battle/Action';
import { forceName } from '../battles/battle/view';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Section } from '../ui/Page';
import { OtherPlay } from './OtherPlay';
import { act, type Seat } from './seat';
import { StratagemForm } from './StratagemForm';

function titleOf({ log: { over, clock, first } }: Seat): string {
  if (over) return 'The battle is over';
  if (clock) return `Round ${clock.round}: ${phaseName(clock.phase)} phase`;
  return first ? 'Scouts' : 'Deployment';
}

export function Turn({ seat }: { seat: Seat }): ReactNode {
  const { battle, log, forceId } = seat;
  const active = log.over ? undefined : (log.clock?.turn ?? log.first);
  const phase = log.over ? undefined : log.clock?.phase;
  const atTheTable = !('attacks' in seat.pack) && (phase === 'shooting' || phase === 'fight');
  const report = `${useLeague().home}/battles/${battle.battleId}/report`;
  return (
    <Section title={titleOf(seat)}>
      {log.players.map((player) => (
        <Group key={player.forceId} justify="space-between" wrap="nowrap">
          <Text fw={player.forceId === active ? 700 : 400} component="div">
            {forceName(battle, player.forceId)} {player.forceId === active && <Badge ml={4}>Has the turn</Badge>}
          </Text>
          <Text component="output" aria-label={`CP of ${forceName(battle, player.forceId)}`} fw={700} flex="none">
            {player.cp} CP
          </Text>
        </Group>
      ))}
      {forceId && atTheTable && (
        <Text size="sm" c="dimmed">
          In this edition, resolve attacks at the table. Then press Other on the target to record its losses.
        </Text>
      )}
      {forceId && log.over && !battle.matchedPlay && (
        <Button component={Link} to={report} h={44}>
          Report the battle
        </Button>
      )}
      {forceId &&
        !log.over &&
        !log.roll &&
        (log.first ? <InPlay seat={seat} active={active} /> : <Deploying seat={seat} />)}
    </Section>
  );
}

function Deploying({ seat }: { seat: Seat }): ReactNode {
  const { players, units } = seat.log;
  const fielded = players.every(({ forceId }) => units.some((unit) => unit.forceId === forceId));
  return (
    <Group gap="xs" align="flex-start">
      <Action variant="default" send={() => act(seat, { type: 'roll-off' })}>
        Roll off
      </Action>
      {fielded &&
        players.map(({ forceId: first }) => (
          <Action key={first} send={() => act(seat, { type: 'first-turn', first })}>
            {forceName(seat.battle, first)} goes first
          </Action>
        ))}
    </Group>
  );
}

function InPlay({ seat, active }: { seat: Seat; active?: string }): ReactNode {
  const { clock } = seat.log;
  const { phases } = seat.pack.battle;
  const next = clock && phases[phases.indexOf(clock.phase) + 1];
  return (
    <Group gap="xs" align="flex-start">
      {active === seat.forceId && (
        <Action key={clock?.tick} send={() => act(seat, { type: 'next-phase' })}>
          {next ? `On to ${phaseName(next)}` : clock ? 'End the turn' : 'Begin round 1'}
        </Action>
      )}
      {clock && (
        <DialogButton label="Stratagem" h={44} px="sm">
          {(close) => <StratagemForm seat={seat} close={close} />}
        </DialogButton>
      )}
      <DialogButton label="More" h={44} px="sm">
        {(close) => <OtherPlay seat={seat} close={close} />}
      </DialogButton>
    </Group>
  );
}
