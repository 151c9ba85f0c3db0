import type { Answer, Schemas } from '@warledger/client';
import { api } from '../api/api';
import { count } from '../ui/words';

export type MyLeague = Answer<'get', '/api/v1/me/leagues'>['leagues'][number];
type Battle = Schemas['BattleSummary'];

export interface Task {
  readonly sentence: string;
  readonly league: string;
  readonly action: string;
  readonly to: string;
  readonly deadline?: string;
}

/** All that waits for a member in one league, the most pressing first. */
export async function tasksIn(league: MyLeague): Promise<Task[]> {
  const battles = async (query: {
    waitingFor?: string;
    member?: string;
    status?: Battle['status'];
  }): Promise<Battle[]> =>
    (await api.get('/api/v1/leagues/{league}/battles', { params: { path: { league: league.id }, query } })).battles;
  const { memberId } = league;
  const [waiting, live, planned, cards, disputes] = await Promise.all([
    battles({ waitingFor: memberId }),
    battles({ member: memberId, status: 'live' }),
    battles({ member: memberId, status: 'planned' }),
    cardTasks(league),
    disputeTasks(league),
  ]);
  const all = new Map([...waiting, ...live, ...planned].map((battle) => [battle.battleId, battle]));
  return [...[...all.values()].map((battle) => battleTask(league, battle)), ...cards, ...disputes];
}

function battleTask(
  { name: league, slug, memberId }: MyLeague,
  { battleId, forces, status, confirmsAt }: Battle,
): Task {
  const mine = forces.filter((force) => force.memberId === memberId);
  const enemy = forces.find((force) => force !== mine[0])?.name ?? 'your opponent';
  const waitsTo = mine.flatMap((force) => force.waitingTo);
  const task = { league, to: `/leagues/${slug}/battles/${battleId}` };
  if (waitsTo.includes('confirm')) {
    return { ...task, sentence: `Confirm the result against ${enemy}`, action: 'Review', deadline: confirmsAt };
  }
  if (waitsTo.includes('answer')) return { ...task, sentence: `Answer the dispute with ${enemy}`, action: 'Answer' };
  if (waitsTo.includes('witness')) return { ...task, sentence: `Witness the rolls of ${enemy}`, action: 'Review' };
  if (status === 'planned' || status === 'live')
    return { ...task, sentence: `Next game: against ${enemy}`, action: 'Open' };
  return { league, sentence: `File your side against ${enemy}`, action: 'File', to: `${task.to}/report` };
}

async function cardTasks({ id, name: league, slug, memberId }: MyLeague): Promise<Task[]> {
  const path = { league: id };
  const { forces } = await api.get('/api/v1/leagues/{league}/forces', {
    params: { path, query: { member: memberId } },
  });
  if (forces.length === 0)
    return [{ league, sentence: 'Start your Crusade force', action: 'Start', to: `/leagues/${slug}/forces` }];

  const seasons = await Promise.all(
    [...new Set(forces.map(({ seasonId }) => seasonId))].map((season) =>
      api.get('/api/v1/leagues/{league}/cards', { params: { path, query: { season, due: true } } }),
    ),
  );
  return seasons
    .flatMap((season) => season.forces)
    .filter((force) => force.memberId === memberId)
    .map(({ forceId, name, honoursToChoose }) => ({
      league,
      sentence: `${name} has ${honoursToChoose > 0 ? `${count(honoursToChoose, 'honour')} due` : 'a failed test to settle'}`,
      action: 'Choose',
      to: `/leagues/${slug}/forces/${forceId}/honours`,
    }));
}

async function disputeTasks({ id, name: league, slug, role }: MyLeague): Promise<Task[]> {
  if (role === 'player') return [];
  const { disputes } = await api.get('/api/v1/leagues/{league}/disputes', { params: { path: { league: id } } });
  if (disputes.length === 0) return [];
  return [
    {
      league,
      sentence: `Rule on ${count(disputes.length, 'dispute')}`,
      action: 'Open',
      to: `/leagues/${slug}/console/disputes`,
    },
  ];
}
