import type { Schemas } from '@warledger/client';
import { api } from '../api/api';
import type { MyLeague, Task } from './task';

/** The fixtures still to play, the soonest due first. */
export async function fixtureTasks({ id, name: league, slug, memberId }: MyLeague, season: string): Promise<Task[]> {
  const params = { path: { league: id }, query: { season, member: memberId, status: 'unfinished' as const } };
  const { fixtures } = await api.get('/api/v1/leagues/{league}/fixtures', { params });
  return fixtures
    .filter(({ status }) => status === 'open')
    .toSorted((a, b) => a.deadline.localeCompare(b.deadline))
    .map(({ competition, title, deadline, overdue, forces }) => ({
      league,
      sentence: `${competition}, ${title}: play ${forces.find((force) => force.memberId !== memberId)?.name ?? 'your opponent'}`,
      action: 'Open',
      to: `/leagues/${slug}/fixtures?season=${season}`,
      deadline: { words: overdue ? 'was due by' : 'due by', at: deadline },
    }));
}

/** The challenges that name this force and have no answer yet. */
export async function challengeTasks(
  { id, name: league, slug }: MyLeague,
  { forceId, seasonId }: Pick<Schemas['Entry'], 'forceId' | 'seasonId'>,
): Promise<Task[]> {
  const params = { path: { league: id }, query: { force: forceId, status: 'open' as const } };
  const { challenges } = await api.get('/api/v1/leagues/{league}/challenges', { params });
  return challenges
    .filter(({ opponent }) => opponent?.forceId === forceId)
    .map(({ challenger, expiresAt }) => ({
      league,
      sentence: `Answer the challenge of ${challenger.name}`,
      action: 'Answer',
      to: `/leagues/${slug}/battles/challenges?season=${seasonId}`,
      deadline: { words: 'open until', at: expiresAt },
    }));
}
