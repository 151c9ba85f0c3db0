import { Alert, Badge, Group, List as Bullets, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Rows } from '../../ui/Rows';
import { When } from '../../ui/When';
import { count } from '../../ui/words';
import type { Entry, List, Terms } from '../reads';

const STATUSES: Readonly<Record<Entry['status'], readonly [words: string, colour?: string]>> = {
  missing: ['No list yet', 'gray'],
  waiting: ['Awaits approval', 'brass'],
  approved: ['Approved'],
  rejected: ['Rejected', 'red'],
};

export function ListStatus({ entry: { status, late, overLimit } }: { entry: Entry }): ReactNode {
  const [words, colour] = STATUSES[status];
  return (
    <Group gap={4}>
      <Badge color={colour}>{words}</Badge>
      {late && <Badge color="gray">Late</Badge>}
      {overLimit && <Badge color="red">Over the limit</Badge>}
    </Group>
  );
}

export function TermsInWords({ terms: { deadline, pointsLimit, passed } }: { terms: Terms }): ReactNode {
  return (
    <Text>
      {pointsLimit !== undefined && `Lists can have up to ${pointsLimit} points. `}
      {deadline === undefined ? (
        'No deadline is set yet, so lists stay hidden.'
      ) : (
        <>
          {passed ? 'The deadline passed on ' : 'Lists are hidden from other players until they are due, on '}
          <b>
            <When at={deadline} />
          </b>
          .
        </>
      )}
    </Text>
  );
}

export function Warnings({ warnings = [] }: { warnings?: readonly string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Alert color="brass" role="note" title="Worth checking">
      <Bullets size="sm">
        {warnings.map((warning, index) => (
          <Bullets.Item key={index}>{warning}</Bullets.Item>
        ))}
      </Bullets>
    </Alert>
  );
}

export function ArmyList({ list: { units, points, detachment } }: { list: List }): ReactNode {
  return (
    <Stack gap="xs">
      <Text fw={600}>{[`${points} points`, count(units.length, 'unit'), detachment].filter(Boolean).join(' · ')}</Text>
      <Rows>
        {units.map((unit) => (
          <Group component="li" key={unit.name} justify="space-between" align="flex-start" wrap="nowrap">
            <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
              <Group gap="xs">
                <Text fw={500}>{unit.name}</Text>
                {unit.warlord && <Badge color="brass">Warlord</Badge>}
              </Group>
              <Text size="sm" c="dimmed">
                {[
                  !unit.name.startsWith(unit.datasheet) && unit.datasheet,
                  count(unit.models, 'model'),
                  unit.enhancement,
                  unit.wargear.join(', '),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </div>
            <Text flex="none">{unit.points}</Text>
          </Group>
        ))}
      </Rows>
    </Stack>
  );
}
