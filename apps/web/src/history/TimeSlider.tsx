import { Button, Group, Paper, Slider, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';
import { useMoment } from './moment';
import type { Subject } from './Timeline';

const STOPS = 500;
const NO_SUBJECT: Subject = {};

/** Sets `?at=`. For a force, unit or battle it stops at that subject's own events, and otherwise at any event. */
export function TimeSlider({ subject }: { subject?: Subject }): ReactNode {
  const path = { league: useLeague().id };
  const at = useMoment();
  const [, setSearch] = useSearchParams();
  const [dragged, setDragged] = useState<number>();

  // Play at the table changes a battle, and never a force or a unit.
  const play = !subject?.force && !subject?.unit;
  const query = { ...(subject ?? NO_SUBJECT), play, limit: subject ? STOPS : 1 };
  const timeline = reads.useQuery('get', '/api/v1/leagues/{league}/timeline', { params: { path, query } });
  const moment = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/moments/{at}',
    { params: { path: { ...path, at: at ?? '' } } },
    { enabled: at !== undefined, placeholderData: keepPreviousData },
  );

  const entries = timeline.data?.entries ?? [];
  // A moment includes all that an event led to, so one stop serves for a whole chain of causes.
  const stops = subject
    ? [...new Map(entries.map((entry) => [entry.correlation, entry.number])).values()].sort((a, b) => a - b)
    : undefined;
  const last = stops?.length ?? entries[0]?.number ?? 1;
  const reached = /^\d+$/.test(at ?? '') ? Number(at) : (moment.data?.number ?? Infinity);
  const place = at === undefined ? last : (stops?.filter((number) => number <= reached).length ?? reached);

  const show = (stop: number): void => {
    setDragged(undefined);
    setSearch(
      (search) => {
        if (stop >= last) search.delete('at');
        else search.set('at', String(stops ? stops[stop - 1] : stop));
        return search;
      },
      { replace: true, preventScrollReset: true, flushSync: true },
    );
  };

  return (
    <Paper px="md" py="sm" className="no-print" bg={at === undefined ? undefined : 'var(--mantine-color-brass-light)'}>
      <Group justify="space-between" mih={32} gap="xs" wrap="nowrap">
        <Text size="sm" role="status">
          {at === undefined ? 'As it stands now. Slide back in time.' : 'As it stood'}{' '}
          {at !== undefined && moment.data?.at && (
            <b>
              <When at={moment.data.at} />
            </b>
          )}
        </Text>
        {at !== undefined && (
          <Button size="xs" variant="default" flex="none" onClick={() => show(last)}>
            Back to now
          </Button>
        )}
      </Group>
      <Slider
        my="xs"
        min={last > 1 ? 1 : 0}
        max={Math.max(last, 1)}
        value={dragged ?? Math.min(place, last)}
        onChange={setDragged}
        onChangeEnd={show}
        label={null}
        thumbLabel="Moment in history"
        thumbSize={24}
        styles={{ root: { '--slider-track-bg': 'var(--mantine-color-gray-4)' } }}
      />
      <Refusal error={timeline.error} />
    </Paper>
  );
}
