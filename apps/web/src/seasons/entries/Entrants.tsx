import { Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useMoment, withMoment } from '../../history/moment';
import { useLeague, useMemberName } from '../../league/league';
import { CsvLink } from '../../ui/Download';
import { Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { Loaded } from '../../ui/states';
import { useEntries, useTerms, type Entry } from '../reads';
import { ArmyList, ListStatus, TermsInWords } from './parts';

/** A matched-play season's entrants, with everybody's lists once they are revealed. */
export function Entrants({ season }: { season: string }): ReactNode {
  const { me } = useLeague();
  const terms = useTerms(season);
  const [unfolded, setUnfolded] = useState(false);
  const actions = (
    <Group gap="xs" className="no-print">
      {terms.data?.passed && (
        <Button variant="default" size="xs" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Hide the lists' : 'Show every list'}
        </Button>
      )}
      <CsvLink path="entries/export" query={{ season }} of="the entrants" />
    </Group>
  );
  return (
    <>
      <Loaded query={terms}>{(data) => <TermsInWords terms={data} />}</Loaded>
      {me && (
        <Section title="My entry">
          <Listed
            season={season}
            member={me.memberId}
            empty="You have not entered yet. Enter, then submit your list."
          />
        </Section>
      )}
      <Section title="All entrants" actions={actions}>
        <Listed season={season} unfolded={unfolded} empty="Nobody has entered yet." />
      </Section>
    </>
  );
}

interface ListedProps {
  readonly season: string;
  readonly member?: string;
  readonly unfolded?: boolean;
  readonly empty: string;
}

function Listed({ season, member, unfolded, empty }: ListedProps): ReactNode {
  return (
    <Paged pages={useEntries({ season, member })} empty={empty}>
      {(entries) => (
        <Rows>
          {entries.map((entry) => (
            <Entrant key={entry.forceId} entry={entry} unfolded={unfolded} />
          ))}
        </Rows>
      )}
    </Paged>
  );
}

function Entrant({ entry, unfolded }: { entry: Entry; unfolded?: boolean }): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  const { forceId, name, faction, memberId, list, revealed } = entry;
  return (
    <Stack component="li" gap="xs">
      <Group justify="space-between" gap="xs">
        <div style={{ minWidth: 0 }}>
          <QuietLink to={withMoment(`${home}/entries/${forceId}`, useMoment())} fw={600}>
            {name}
          </QuietLink>
          <Text size="sm" c="dimmed">
            {[faction, nameOf(memberId), list && `${list.points} points`].filter(Boolean).join(' · ')}
          </Text>
        </div>
        <ListStatus entry={entry} />
      </Group>
      {unfolded && revealed && list && (
        <Stack pl="md" style={{ borderLeft: '2px solid var(--mantine-color-default-border)' }}>
          <ArmyList list={list} />
        </Stack>
      )}
    </Stack>
  );
}
