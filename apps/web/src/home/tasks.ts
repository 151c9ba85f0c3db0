import type { Answer, Schemas } from '@warledger/client';
import { api } from '../api/api';
import { count } from '../ui/words';
import { teamsIn } from '../battles/teams';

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
  const { seasons } = await api.get('/api/v1/leagues/{league}/seasons', { params: { path: { league: league.id } } });
  const open = seasons.filter(({ closedAt }) => !closedAt);
  const [waiting, live, planned, cards, disputes] = await Promise.all([
    battles({ waitingFor: memberId }),
    battles({ member: memberId, status: 'live' }),
    battles({ member: memberId, status: 'planned' }),
    cardTasks(league, open),
    disputeTasks(league),
  ]);
  const all = new Map([...waiting, ...live, ...planned].map((battle) => [battle.battleId, battle]));
  const inPlay = [...all.values()].filter((battle) => open.some(({ seasonId }) => seasonId === battle.seasonId));
  return [...inPlay.map((battle) => battleTask(league, battle)), ...cards, ...disputes];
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
    return { ...task, sentence: `Confirm the result against ${enemy}`, action: 'Review', deadline: confirmsAt };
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

async function cardTasks(member: MyLeague, unclosed: readonly Schemas['Season'][]): Promise<Task[]> {
  const { id, name: league, slug, memberId } = member;
  const path = { league: id };
  const { forces } = await api.get('/api/v1/leagues/{league}/forces', {
    params: { path, query: { member: memberId } },
  });
  const [current] = unclosed;
  if (forces.length === 0 && current) {
    const sentence = current.kind === 'crusade' ? 'Start your Crusade force' : `Enter ${current.name}`;
    return [{ league, sentence, action: 'Start', to: `/leagues/${slug}/forces` }];
  }

  const open = unclosed.filter(({ seasonId }) => forces.some((force) => force.seasonId === seasonId));
  const ids = (kind: string): string[] => open.filter((season) => season.kind === kind).map(({ seasonId }) => seasonId);
  const lists = await Promise.all(ids('matched-play').map((season) => listTasks(member, season)));
  const seasons = await Promise.all(
    ids('crusade').map((season) =>
      api.get('/api/v1/leagues/{league}/cards', { params: { path, query: { season, member: memberId, due: true } } }),
    ),
  );
  const choices = seasons
    .flatMap((season) => season.forces)
    .map(({ forceId, name, honoursToChoose }) => ({
      league,
      sentence: `${name} has ${honoursToChoose > 0 ? `${count(honoursToChoose, 'honour')} due` : 'a failed test to settle'}`,
      action: 'Choose',
      to: `/leagues/${slug}/forces/${forceId}/honours`,
    }));
  return [...lists.flat(), ...choices];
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
