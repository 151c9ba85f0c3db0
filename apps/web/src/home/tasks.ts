import type { Schemas } from '@warledger/client';
import { api } from '../api/api';
import { count } from '../ui/words';
import { teamsIn } from '../battles/teams';
import { waitingLists } from '../seasons/waiting-lists';
import { challengeTasks, fixtureTasks } from './game-tasks';
import type { MyLeague, Task } from './task';

type Battle = Schemas['BattleSummary'];
type Season = Schemas['Season'];

/** All that waits for a member in one league, the most pressing first. */
export async function tasksIn(league: MyLeague): Promise<Task[]> {
  const battles = async (query: {
    waitingFor?: string;
    member?: string;
    status?: Battle['status'];
  }): Promise<Battle[]> =>
    (await api.get('/api/v1/leagues/{league}/battles', { params: { path: { league: league.id }, query } })).battles;
  const { memberId } = league;
  const { seasons } = await api.get('/api/v1/leagues/{league}/seasons', { params: { path: { league: league.id } } });
  const open = seasons.filter(({ closedAt }) => !closedAt);
  const [waiting, live, planned, own, disputes, lists] = await Promise.all([
    battles({ waitingFor: memberId }),
    battles({ member: memberId, status: 'live' }),
    battles({ member: memberId, status: 'planned' }),
    forceTasks(league, seasons),
    disputeTasks(league),
    approvalTasks(league, open),
  ]);
  const all = new Map([...waiting, ...live, ...planned].map((battle) => [battle.battleId, battle]));
  const inPlay = [...all.values()].filter((battle) => open.some(({ seasonId }) => seasonId === battle.seasonId));
  return [...inPlay.map((battle) => battleTask(league, battle)), ...own, ...disputes, ...lists];
}

function battleTask(
  { name: league, slug, memberId }: MyLeague,
  { battleId, forces, guests, status, confirmsAt }: Battle,
): Task {
  const mine = forces.filter((force) => force.memberId === memberId);
  const enemy =
    teamsIn({ forces, guests }).find(({ fighters }) => fighters.every((each) => each.memberId !== memberId))?.name ??
    'your opponent';
  const waitsTo = mine.flatMap((force) => force.waitingTo);
  const task = { league, to: `/leagues/${slug}/battles/${battleId}` };
  if (waitsTo.includes('confirm')) {
    const deadline = confirmsAt ? { words: 'confirms itself on', at: confirmsAt } : undefined;
    return { ...task, sentence: `Confirm the result against ${enemy}`, action: 'Review', deadline };
  }
  if (waitsTo.includes('answer')) return { ...task, sentence: `Answer the dispute with ${enemy}`, action: 'Answer' };
  if (waitsTo.includes('witness')) return { ...task, sentence: `Witness the rolls of ${enemy}`, action: 'Review' };
  if (status === 'planned' || status === 'live')
    return { ...task, sentence: `Next game: against ${enemy}`, action: 'Open' };
  return { league, sentence: `File your side against ${enemy}`, action: 'File', to: `${task.to}/report` };
}

async function listTasks({ id, name: league, slug, memberId }: MyLeague, season: string): Promise<Task[]> {
  const path = { league: id };
  const [{ deadline, passed }, { entries }] = await Promise.all([
    api.get('/api/v1/leagues/{league}/entries/terms', { params: { path, query: { season } } }),
    api.get('/api/v1/leagues/{league}/entries', { params: { path, query: { season, member: memberId } } }),
  ]);
  const due =
    deadline && !passed
      ? ` by ${new Date(deadline).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`
      : '';
  return entries
    .filter(({ status, lost }) => lost === true || status === 'missing' || status === 'rejected')
    .map(({ forceId, name, status }) => ({
      league,
      sentence: `Submit ${status === 'missing' ? 'a' : 'another'} list for ${name}${due}`,
      action: 'Submit',
      to: `/leagues/${slug}/entries/${forceId}`,
    }));
}

async function forceTasks(member: MyLeague, seasons: readonly Season[]): Promise<Task[]> {
  const unclosed = seasons.filter(({ closedAt }) => !closedAt);
  const { id, name: league, slug, memberId } = member;
  const { forces } = await api.get('/api/v1/leagues/{league}/forces', {
    params: { path: { league: id }, query: { member: memberId } },
  });
  const playing = forces.filter((force) => unclosed.some(({ seasonId }) => seasonId === force.seasonId));
  const [current] = unclosed;
  // Somebody who has played is asked into a new season, but not back into an old one that was left open.
  if (playing.length === 0 && current && (forces.length === 0 || current === seasons[0])) {
    const isFirstCrusade = current.kind === 'crusade' && forces.length === 0;
    const sentence = isFirstCrusade ? 'Start your Crusade force' : `Enter ${current.name}`;
    return [{ league, sentence, action: 'Start', to: `/leagues/${slug}/forces?season=${current.seasonId}` }];
  }

  const open = unclosed.filter(({ seasonId }) => playing.some((force) => force.seasonId === seasonId));
  const tasks = await Promise.all([
    ...playing.map((force) => challengeTasks(member, force)),
    ...open.map(({ seasonId }) => fixtureTasks(member, seasonId)),
    ...open.map(({ seasonId, kind }) => (kind === 'crusade' ? cardTasks : listTasks)(member, seasonId)),
  ]);
  return tasks.flat();
}

async function cardTasks({ id, name: league, slug, memberId }: MyLeague, season: string): Promise<Task[]> {
  const params = { path: { league: id }, query: { season, member: memberId, due: true } };
  const { forces } = await api.get('/api/v1/leagues/{league}/cards', { params });
  return forces.map(({ forceId, name, honoursToChoose }) => ({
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

async function approvalTasks({ id, name: league, slug, role }: MyLeague, open: readonly Season[]): Promise<Task[]> {
  if (role === 'player') return [];
  return (await waitingLists(id, open))
    .filter(({ waiting }) => waiting > 0)
    .map(({ season, waiting, more }) => ({
      league,
      sentence: `Approve ${more ? 'at least ' : ''}${count(waiting, 'list')} for ${season.name}`,
      action: 'Review',
      to: `/leagues/${slug}/console/seasons?season=${season.seasonId}`,
    }));
}
