import { Checkbox, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { useLeague, useMemberName } from '../league/league';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';

export interface Subject {
  readonly force?: string;
  readonly unit?: string;
  readonly battle?: string;
}

interface TimelineProps {
  readonly subject?: Subject;
  readonly highlights?: boolean;
  readonly pageSize?: number;
  /** Leaves out the events after this one. */
  readonly upTo?: number;
}

export function Timeline({ subject, highlights, pageSize = 20, upTo }: TimelineProps): ReactNode {
  const league = useLeague().id;
  const [play, setPlay] = useState(false);
  const pages = usePages(
    ['timeline', league, subject, highlights, play, pageSize, upTo],
    async (before: number | undefined) => {
      const query = {
        ...subject,
        highlights,
        play,
        before: before ?? (upTo === undefined ? undefined : upTo + 1),
        limit: pageSize,
      };
      const { entries, next } = await api.get('/api/v1/leagues/{league}/timeline', {
        params: { path: { league }, query },
      });
      return [entries, next];
    },
  );
  return (
    <>
      {!highlights && (
        <Checkbox
          className="no-print"
          label="Show each step of scorecards and battle logs"
          checked={play}
          onChange={({ target }) => setPlay(target.checked)}
        />
      )}
      <Paged pages={pages} empty="Nothing has happened yet.">
        {(entries) => <Entries entries={entries} />}
      </Paged>
    </>
  );
}

export function Entries({ entries }: { entries: readonly Schemas['TimelineEntry'][] }): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  return (
    <Rows>
      {entries.map(({ id, sentence, actor, at }) => (
        <li key={id}>
          <QuietLink to={`${home}/history/${id}`} fz="sm">
            {sentence}
          </QuietLink>
          <Text size="xs" c="dimmed">
            {nameOf(actor.memberId)}
            {actor.app && ` through ${actor.app.name}`} · <When at={at} />
          </Text>
        </li>
      ))}
    </Rows>
  );
}
