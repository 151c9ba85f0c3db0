import { Badge, Group, Stack, Text } from '@mantine/core';
import { UNTIL_IN_WORDS } from '@warledger/rules/battle-log';
import type { ReactNode } from 'react';
import { forceName } from '../battles/battle/view';
import { DialogButton } from '../ui/Dialog';
import { Section } from '../ui/Page';
import { ArmyForm } from './ArmyForm';
import classes from './log.module.css';
import type { LoggedUnit } from './reads';
import { bodiesIn, type Seat } from './seat';
import { UnitActions } from './UnitActions';

const DEEDS: Partial<Record<LoggedUnit['did'][number], string>> = {
  stayed: 'Stationary',
  moved: 'Moved',
  advanced: 'Advanced',
  'fell-back': 'Fell Back',
  arrived: 'Arrived',
  'bailed-out': 'Disembarked',
  shot: 'Shot',
  charged: 'Charged',
  fought: 'Fought',
};

function strengthOf({ groups, woundsLeft, modelsLeft }: LoggedUnit): string {
  const hurt = groups.flatMap(({ wounds }, group) =>
    (woundsLeft[group] ?? []).filter((left) => left > 0 && left < wounds).map((left) => `${left} of ${wounds} wounds`),
  );
  const models = woundsLeft.flat().length;
  if (models === 1) return `${woundsLeft[0]?.[0] ?? 0} of ${groups[0]?.wounds ?? 0} wounds`;
  return [`${modelsLeft} of ${models} models`, ...hurt].join(', one on ');
}

export function Army({ seat, forceId }: { seat: Seat; forceId: string }): ReactNode {
  const { log, battle } = seat;
  const units = log.units.filter((unit) => unit.forceId === forceId);
  const fallen = units.filter(({ modelsLeft }) => modelsLeft === 0);
  const bodies = [
    ...bodiesIn(log).filter(([head]) => head.forceId === forceId),
    ...fallen.map((unit): [LoggedUnit] => [unit]),
  ];
  const fielding = seat.forceId === forceId && !log.first && (
    <DialogButton
      label={units.length > 0 ? 'Change the army' : 'Field the army'}
      variant={units.length > 0 ? 'default' : 'filled'}
      h={44}
      wide
    >
      {(close) => <ArmyForm seat={seat} close={close} />}
    </DialogButton>
  );
  return (
    <Section title={forceName(battle, forceId)} actions={fielding}>
      {units.length === 0 && <Text c="dimmed">Not fielded yet.</Text>}
      {bodies.map((body) => (
        <Unit key={body[0].key} seat={seat} body={body} />
      ))}
    </Section>
  );
}

function Unit({ seat, body }: { seat: Seat; body: [LoggedUnit, ...LoggedUnit[]] }): ReactNode {
  const [head] = body;
  const { units, effects } = seat.log;
  const alive = head.modelsLeft > 0;
  const marks = [
    head.place === 'reserves' && 'In Reserves',
    head.aboard !== undefined && `In ${units.find(({ key }) => key === head.aboard)?.name ?? ''}`,
    head.belowHalfStrength && 'Below Half-strength',
    ...head.did.map((deed) => DEEDS[deed]),
  ].filter((mark) => typeof mark === 'string');
  return (
    <Stack gap={4} className={classes.row} role="group" aria-label={head.name}>
      {body.map((unit) => (
        <Group key={unit.key} justify="space-between" gap="0 8px">
          <Text fw={600} c={alive ? undefined : 'dimmed'}>
            {unit === head ? unit.name : `with ${unit.name}`}
          </Text>
          <Text size="sm">{alive ? strengthOf(unit) : 'Destroyed'}</Text>
        </Group>
      ))}
      {alive && (head.shocked === true || marks.length > 0) && (
        <Group gap={4}>
          {head.shocked && <Badge color="red">Battle-shocked</Badge>}
          {marks.map((mark) => (
            <Badge key={mark} variant="default">
              {mark}
            </Badge>
          ))}
        </Group>
      )}
      {effects
        .filter((effect) => alive && body.some(({ key }) => effect.units.includes(key)))
        .map(({ effectId, name, until }) => (
          <Text key={effectId} size="sm" c="dimmed">
            {name}, until {UNTIL_IN_WORDS[until]}
          </Text>
        ))}
      <UnitActions seat={seat} body={body} />
    </Stack>
  );
}
