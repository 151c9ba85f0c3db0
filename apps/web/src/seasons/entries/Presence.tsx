import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { AbsenceInWords, AttendanceActions } from '../../pacing/Attendance';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';

/** Whether an entrant is playing, on leave or has dropped out. */
export function Presence({ forceId, mayChange }: { forceId: string; mayChange: boolean }): ReactNode {
  const params = { path: { league: useLeague().id, forceId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/forces/{forceId}/attendance', { params });
  return (
    <Section title="This season">
      <Loaded query={query}>
        {(force) => (
          <Group justify="space-between" gap="xs">
            <Text size="sm">{force.attendance === 'active' ? 'Playing.' : <AbsenceInWords force={force} />}</Text>
            <Group gap="xs">{mayChange && <AttendanceActions force={force} />}</Group>
          </Group>
        )}
      </Loaded>
    </Section>
  );
}
