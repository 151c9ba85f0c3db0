import { randomInt } from 'node:crypto';
import { foundLeague, useWarledger, type User } from '../support/warledger';

const warledger = useWarledger();

interface Route {
  /** Such as `post /battles`, for a league's, or `get ~/me`. */
  name: string;
  method: string;
  path: string;
  access?: string;
  ability?: string;
}

const LEAGUE = '/api/v1/leagues/{league}';
const ROLES = ['visitor', 'player', 'organiser', 'owner'];
const ABILITIES = ['read', 'report-battles', 'manage-rosters'];
const AT_THE_DOOR = /^(not-signed-in|not-an-app|league-not-found|(role|admin|ability|consent)-forbidden)$/;

/** Where a player may change things, and where an app may for them. Any other route must turn both away. */
const FOR_PLAYERS: [route: RegExp, ability?: string][] = [
  [/ \/(battles(?!.*visibility)|scorecards(?!.*reopen)|challenges|territories\/battles)/, 'report-battles'],
  [/ \/cards\/{forceId}\/(?!grants)/, 'manage-rosters'],
  [/^(?!post \/forces\/carry-over)\w+ \/forces(?!.*(hand-over|approve|reject))/, 'manage-rosters'],
  [/^post \/(lists\/preview|catalogues\/quote)$/, 'manage-rosters'],
  [/ \/entries\/{forceId}\/list(\/preview)?$/, 'manage-rosters'],
  [/^(delete \/members\/{memberId}|put \/members\/{memberId}\/name|put \/clubs\/{memberId})$/],
  [/^post \/competitions\/{competitionId}\/(challenges|entrants)$/],
  [/^(post \/fixtures\/{fixtureId}\/concession|delete \/fixtures\/{fixtureId}|\w+ \/fixtures\/calendar-address)$/],
  [/ \/apps\/{appId}\/consents\/{memberId}$/],
];

let routes: Route[];
let owner: User, organiser: User, player: User, outsider: User;

beforeAll(async () => {
  [owner, organiser, player, outsider] = await Promise.all(['Olive', 'Dara', 'Ana', 'Zed'].map(warledger.signUp));
  const { paths } = (await (await fetch(`${warledger.host.url}/api/openapi.json`)).json()) as { paths: object };
  routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries<Record<string, string>>(operations).map(([method, operation]) => ({
      name: `${method} ${path.replace(LEAGUE, '').replace('/api/v1', '~')}`,
      method,
      path,
      access: operation['x-access'],
      ability: operation['x-ability'],
    })),
  );
  expect(routes.length).toBeGreaterThan(200);
});

const isInLeague = ({ path }: Route) => path.startsWith(LEAGUE);
const namesOf = (chosen: Route[]) => chosen.map(({ name }) => name);

/** What the door should say to a person. Without a role, they cannot see the league. */
const person = (role: string | undefined, signedIn: boolean) => (route: Route) => {
  if (isInLeague(route) && !role) return 'league-not-found';
  if (route.access === 'anyone' || route.access === 'visitor') return 'admitted';
  if (route.access === 'app') return 'not-an-app';
  if (!signedIn) return 'not-signed-in';
  if (route.access === 'admin') return 'admin-forbidden';
  return ROLES.indexOf(role!) >= ROLES.indexOf(route.access!) || !isInLeague(route) ? 'admitted' : 'role-forbidden';
};

const app =
  (abilities: string[], { foreign = false, forMember = true } = {}) =>
  (route: Route) => {
    if (isInLeague(route) && foreign) return 'league-not-found';
    if (route.access === 'app') return 'admitted';
    if (!abilities.includes(route.ability!)) return 'ability-forbidden';
    return route.access === 'player' && !forMember ? 'consent-forbidden' : 'admitted';
  };

/** Tries every route with no body and made-up ids, and lists those that answer otherwise than expected. */
async function surprises(league: string, headers: object, expected: (route: Route) => string) {
  const found: string[] = [];
  const waiting = [...routes];
  const ask = async (route: Route) => {
    const path = route.path.replace('{league}', league).replace(/{\w+}/g, `thing_${'0'.repeat(20)}`);
    const response = await fetch(warledger.host.url + path, {
      method: route.method.toUpperCase(),
      headers: { ...headers, 'x-forwarded-for': `192.0.2.${randomInt(256)}` },
    });
    if (response.ok) return response.body?.cancel().then(() => 'admitted') ?? 'admitted';
    const { code, detail } = (await response.json()) as { code: string; detail: string };
    // Past the door, a route may still keep a player from what is another's.
    if (code === 'role-forbidden' && !detail.endsWith('of this league can do that.')) return 'admitted';
    return AT_THE_DOOR.test(code) || response.status === 429 || response.status >= 500 ? code : 'admitted';
  };
  const work = async () => {
    for (let route; (route = waiting.pop());) {
      const answer = await ask(route);
      if (answer !== expected(route)) found.push(`${route.name}: ${answer}, not ${expected(route)}`);
    }
  };
  await Promise.all([work(), work(), work(), work()]);
  return found;
}

/** By key, since one of the routes signs a session out. */
const keyOf = async (user: User) => ({
  authorization: `Bearer ${(await user.post('/me/api-keys', { name: 'Sweep' })).key}`,
});

it('has a rule for every route, and opens to players and apps only what is meant for them', () => {
  const known = (route: Route) =>
    (isInLeague(route) ? ROLES : ['anyone', 'account', 'admin', 'app']).includes(route.access!);
  expect(namesOf(routes.filter((route) => !known(route)))).toEqual([]);

  const changes = routes.filter((route) => isInLeague(route) && route.method !== 'get');
  const misplaced = changes.filter(({ name, access, ability }) => {
    const meant = FOR_PLAYERS.find(([pattern]) => pattern.test(name));
    return access === 'visitor' || (access === 'player' && (!meant || meant[1] !== ability));
  });
  expect(namesOf(misplaced)).toEqual([]);

  const forApps = routes.filter(({ ability }) => ability);
  expect(namesOf(forApps.filter(({ access }) => !['anyone', 'visitor', 'player'].includes(access!)))).toEqual([]);
  const posted = namesOf(forApps.filter(({ method, ability }) => ability === 'read' && method !== 'get'));
  expect(posted.filter((name) => !/^post ~\/(odds|heresy|measurements)/.test(name))).toEqual([]);
  expect(namesOf(forApps.filter(({ name }) => /calendar-address|\/apps/.test(name)))).toEqual([]);
});

it('answers every route of a private league by its rule, whoever asks', async () => {
  const [{ id, path, admit }, other] = await Promise.all([foundLeague(owner), foundLeague(outsider)]);
  const [memberId] = await Promise.all([admit(organiser, 'organiser'), admit(player)]);
  // They act for an organiser, whose powers must not pass to them.
  const appWith = async (ability: string) => {
    const added = await owner.post(`${path}/apps`, { name: ability, abilities: [ability] });
    await organiser.put(`${path}/apps/${added.id}/consents/${memberId}`);
    return { authorization: `Bearer ${added.key}`, 'warledger-acting-for': memberId };
  };
  const fullApp = async (user: User, at: string) => ({
    authorization: `Bearer ${(await user.post(`${at}/apps`, { name: 'Bot', abilities: ABILITIES })).key}`,
  });
  const callers: Record<string, [Promise<object> | object, (route: Route) => string]> = {
    stranger: [{}, person(undefined, false)],
    'member of another league': [keyOf(outsider), person(undefined, true)],
    player: [keyOf(player), person('player', true)],
    organiser: [keyOf(organiser), person('organiser', true)],
    owner: [keyOf(owner), person('owner', true)],
    ...Object.fromEntries(ABILITIES.map((ability) => [`app that can ${ability}`, [appWith(ability), app([ability])]])),
    'app that acts for nobody': [fullApp(owner, path), app(ABILITIES, { forMember: false })],
    'app of another league': [fullApp(outsider, other.path), app(ABILITIES, { foreign: true })],
  };
  const found: string[] = [];
  for (const [who, [headers, expected]] of Object.entries(callers)) {
    found.push(...(await surprises(id, await headers, expected)).map((surprise) => `${who}, ${surprise}`));
  }
  expect(found).toEqual([]);
}, 120_000);

it('lets strangers and members of other leagues only read a public league', async () => {
  const { id } = await foundLeague(owner, { visibility: 'public' });
  expect(await surprises(id, {}, person('visitor', false))).toEqual([]);
  expect(await surprises(id, await keyOf(outsider), person('visitor', true))).toEqual([]);
});
