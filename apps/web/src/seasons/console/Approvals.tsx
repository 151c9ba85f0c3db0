import { NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Line } from '../../console/Line';
import { useLeague, useMemberName } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { ArmyList, ListStatus, Warnings } from '../entries/parts';
import { Verdict } from '../entries/Verdict';
import { useEntries, type Entry } from '../reads';

const QUEUES = [
  { value: 'waiting', label: 'Awaiting approval', empty: 'No list awaits you.' },
  { value: 'missing', label: 'Not submitted', empty: 'No entrant owes a list.' },
  { value: 'rejected', label: 'Rejected', empty: 'No list stands rejected.' },
  { value: 'approved', label: 'Approved', empty: 'No list is approved yet.' },
] as const;

export function Approvals({ season }: { season: string }): ReactNode {
  const [queue, setQueue] = useState<(typeof QUEUES)[number]>(QUEUES[0]);
  const picker = (
    <NativeSelect
      aria-label="Which lists"
      value={queue.value}
      data={QUEUES.map(({ value, label }) => ({ value, label }))}
      onChange={({ currentTarget }) => setQueue(QUEUES[currentTarget.selectedIndex] ?? queue)}
    />
  );
  return (
    <Section title="Lists" actions={picker}>
      <Paged pages={useEntries({ season, status: queue.value })} empty={queue.empty}>
        {(entries) => (
          <Rows>
            {entries.map((entry) => (
              <Waiting key={entry.forceId} entry={entry} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function Waiting({ entry }: { entry: Entry }): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  const { forceId, name, faction, memberId, list, status, lost } = entry;
  return (
    <Line
      title={<QuietLink to={`${home}/entries/${forceId}`}>{name}</QuietLink>}
      detail={[nameOf(memberId), faction, list && `${list.points} points`, entry.late && 'late']
        .filter(Boolean)
        .join(' · ')}
    >
      {list && (
        <DialogButton label="Review" title={name} size="xs" wide>
          {(close) => (
            <Stack>
              <ListStatus entry={entry} />
              <Warnings warnings={entry.warnings} />
              <ArmyList list={list} />
              <Verdict entry={entry} onDone={close} />
            </Stack>
          )}
        </DialogButton>
      )}
      {!list && status !== 'missing' && (
        <Text size="sm" c="dimmed">
          {lost ? 'Lost in a restore' : 'Sealed until the deadline, as you play too'}
        </Text>
      )}
    </Line>
  );
}
