import { Group, Stack, Text } from '@mantine/core';
import { findEntry } from '@warledger/rules';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Loaded } from '../../ui/states';
import { purposeOf } from '../dice';
import { useRoster, type BattleSide } from '../reads';
import { Action } from './Action';
import { MissionForm } from './MissionForm';
import { MusterForm } from './MusterForm';
import { PicksForm } from './PicksForm';
import type { BattleInView } from './view';

const hasRolled = ({ rolls }: BattleSide): boolean => rolls.some((proof) => purposeOf(proof).for !== 'mission');

export function BeforeTheGame(view: BattleInView): ReactNode {
  const { battle, pack, params, mine } = view;
  const { actsFor } = useLeague();
  const mission = findEntry(pack.missions, battle.mission ?? '');
  const rolled = battle.forces.some(({ rolls }) => rolls.length > 0);
  if (mine.length === 0) return null;
  return (
    <Section title="Before the game">
      {!battle.matchedPlay && (
        <Text size="sm" c="dimmed">
          Each step is optional. What you settle here binds the report.
        </Text>
      )}
      <Rows>
        {!battle.matchedPlay && (
          <>
            {' '}
            <Step
              words={
                mission
                  ? [mission.name, mission.summary].filter(Boolean).join('. For the victor: ')
                  : 'No mission is set.'
              }
            >
              {!(mission && rolled) && (
                <DialogButton label={mission ? 'Change the mission' : 'Set the mission'} title="The mission" h={44}>
                  {(close) => <MissionForm view={view} onDone={close} />}
                </DialogButton>
              )}
            </Step>
            {battle.forces.map((side) => (
              <Step key={side.forceId} words={progressOf(side)}>
                {actsFor(side.memberId) && !hasRolled(side) && <SideSteps view={view} side={side} />}
              </Step>
            ))}
          </>
        )}
        <Step
          words={
            battle.matchedPlay
              ? 'It waits for its scores.'
              : 'While a battle is being played, its forces buy no requisitions.'
          }
        >
          {!battle.matchedPlay && mine.some(({ live }) => !live) && (
            <Action
              send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/beginning', { params, body: {} })}
            >
              Begin the battle
            </Action>
          )}
          {battle.status === 'live' && (
            <Action
              variant="default"
              send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/ending', { params })}
            >
              End live play
            </Action>
          )}
          {!battle.forces.some(hasRolled) && (
            <DialogButton label="Call it off" h={44}>
              {() => (
                <Stack>
                  <Text>The battle stays in the list as called off, and can no longer be reported.</Text>
                  <Action
                    color="red"
                    send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/cancellation', { params })}
                  >
                    Call off the battle
                  </Action>
                </Stack>
              )}
            </DialogButton>
          )}
        </Step>
      </Rows>
    </Section>
  );
}

function progressOf({ name, army, picks }: BattleSide): string {
  if (!army) return `${name} has not mustered.`;
  return `${name} has mustered ${army.points} points${picks ? ' and picked its Agendas' : ''}.`;
}

function Step({ words, children }: { words: string; children: ReactNode }): ReactNode {
  return (
    <Group component="li" justify="space-between" gap="xs">
      <Text flex="1 1 16rem">{words}</Text>
      <Group gap="xs" align="flex-start">
        {children}
      </Group>
    </Group>
  );
}

function SideSteps({ view, side }: { view: BattleInView; side: BattleSide }): ReactNode {
  const { battle, pack } = view;
  const roster = useRoster(side.forceId);
  if (battle.forces.some(({ picks }) => picks && !picks.sealed)) return null;
  const picks = pack.policies.agendas > 0 ? 'Agendas' : 'Blessings';
  return (
    <>
      {!(side.army && side.live) && (
        <DialogButton label={side.army ? 'Muster again' : 'Muster'} title={`Muster ${side.name}`} h={44}>
          {(close) => (
            <Loaded query={roster}>
              {(force) => <MusterForm view={view} side={side} roster={force} onDone={close} />}
            </Loaded>
          )}
        </DialogButton>
      )}
      {side.army && (
        <DialogButton label={`${side.picks ? 'Change' : 'Pick'} ${picks}`} title={`${picks} of ${side.name}`} h={44}>
          {(close) => (
            <Loaded query={roster}>
              {(force) => <PicksForm view={view} side={side} roster={force} onDone={close} />}
            </Loaded>
          )}
        </DialogButton>
      )}
    </>
  );
}
