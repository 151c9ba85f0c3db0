import { report, useLeagues } from '../battle-resolution/support';
import type { User } from '../support/warledger';
import { secondWeek } from './support';

const { warledger, league } = useLeagues();

const ROLES = ['visitor', 'outsider', 'rival', 'player', 'organiser', 'second organiser', 'owner'] as const;
type Role = (typeof ROLES)[number];
type Request = [method: Parameters<User['send']>[0], path: string, body?: object];

const from = (lowest: Role) => ROLES.slice(ROLES.indexOf(lowest));

let l: Awaited<ReturnType<typeof league>>;
let people: Record<Role, User>;

beforeAll(async () => {
  const [outsider, first, second] = await Promise.all(['Otto', 'Dara', 'Emil'].map((name) => warledger.signUp(name)));
  l = await league();
  const { token } = await l.organiser.post(`${l.path}/invitations`, { role: 'organiser' });
  await first.post(`/invitations/${token}/accept`);
  const another = await l.organiser.post(`${l.path}/invitations`, { role: 'organiser' });
  await second.post(`/invitations/${another.token}/accept`);
  const members = { rival: l.cleo, player: l.ana, organiser: first, 'second organiser': second, owner: l.organiser };
  people = { visitor: warledger.stranger(), outsider, ...members };
});

it('lets several organisers run a league, and players act for their own forces alone', async () => {
  const { path, a, b } = l;
  const [{ seasonId }] = (await l.organiser.get(`${path}/seasons`)).seasons;
  const force = `${path}/forces/${a.forceId}`;
  const matrix: [action: string, allowed: readonly Role[], request: Request][] = [
    ['read the standings', from('visitor'), ['get', `${path}/standings`]],
    ['report a battle', from('player'), ['post', l.battles, l.played([60, 55], [report(a)])]],
    ['rename a force', from('player'), ['patch', force, { name: 'Ashen Host' }]],
    ['return from leave', from('player'), ['put', `${force}/attendance`, { attendance: 'active' }]],
    ['post a challenge', from('player'), ['post', `${path}/challenges`, { forceId: a.forceId, size: 'incursion' }]],
    ["file both players' sides", from('organiser'), ['post', l.battles, l.played([60, 55], [report(a), report(b)])]],
    [
      'make a grant',
      from('organiser'),
      ['post', `${path}/cards/${a.forceId}/grants`, { supplyLimit: 5, reason: 'Won' }],
    ],
    ['set the pacing', from('organiser'), ['put', `${path}/pacing/${seasonId}`, secondWeek({})]],
    ['invite players', from('organiser'), ['post', `${path}/invitations`, { role: 'player' }]],
    ['change the settings', from('organiser'), ['patch', path, { confirmationHours: 48 }]],
    ['invite organisers', from('owner'), ['post', `${path}/invitations`, { role: 'organiser' }]],
  ];
  for (const [action, allowed, request] of matrix) {
    const answers = ROLES.map(async (role) => {
      const { ok, status } = await people[role].send(...request);
      return [role, ok ? 'done' : status];
    });
    const expected = ROLES.map((role) => [role, allowed.includes(role) ? 'done' : role === 'visitor' ? 401 : 403]);
    expect({ action, answers: await Promise.all(answers) }).toEqual({ action, answers: expected });
  }
});
