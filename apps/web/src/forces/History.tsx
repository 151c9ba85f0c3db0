import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { Timeline, type Subject } from '../history/Timeline';
import { Section } from '../ui/Page';
import { useForce } from './force';

/** A force's or unit's timeline, up to the moment on show. */
export function History({ subject }: { subject: Subject }): ReactNode {
  const { path, at } = useForce();
  const params = { path: { league: path.league, at: at ?? '' } };
  const moment = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/moments/{at}',
    { params },
    { enabled: at !== undefined },
  );
  return (
    <Section title="Timeline">
      <Timeline subject={subject} pageSize={8} upTo={moment.data?.number} />
    </Section>
  );
}
