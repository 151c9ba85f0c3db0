import request from 'supertest';
import { foundLeague, useWarledger, type User } from '../support/warledger';

const warledger = useWarledger();
let routes: { method: 'get' | 'post'; path: string; access: string }[];
let owner: User, player: User, outsider: User;

beforeAll(async () => {
  [owner, player, outsider] = await Promise.all(['Olive', 'Ana', 'Zed'].map(warledger.signUp));
  await foundLeague(outsider);
  const { paths } = (await request(warledger.host.url).get('/api/openapi.json')).body;
  routes = Object.entries<object>(paths)
    .filter(([path]) => path.startsWith('/api/v1/leagues/{league}'))
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, { 'x-access': access }]) => ({ method: method as 'get', path, access })),
    );
  expect(routes.length).toBeGreaterThan(50);
});

/** The routes that do not answer this user with the problem expected. */
async function exceptions(user: User, league: string, chosen: typeof routes, code: string) {
  const found: string[] = [];
  for (const { method, path } of chosen) {
    const address = path.replace('/api/v1/leagues/{league}', league).replace(/{\w+}/g, `thing_${'0'.repeat(20)}`);
    const { body } = await user.send(method, address, method === 'get' ? undefined : {});
    if (body.code !== code) found.push(`${method} ${path}: ${body.code}`);
  }
  return found;
}

it('hides every route of a private league from strangers and from members of other leagues', async () => {
  const { path } = await foundLeague(owner);
  for (const user of [warledger.stranger(), outsider]) {
    expect(await exceptions(user, path, routes, 'league-not-found')).toEqual([]);
  }
});

it('lets visitors of a public league change nothing, and players do nothing that is for organisers', async () => {
  const { path, admit } = await foundLeague(owner, { visibility: 'public' });
  await admit(player);
  const forMembers = routes.filter(({ method, access }) => method !== 'get' || access !== 'visitor');
  expect(await exceptions(warledger.stranger(), path, forMembers, 'not-signed-in')).toEqual([]);
  expect(await exceptions(outsider, path, forMembers, 'role-forbidden')).toEqual([]);
  const forOrganisers = routes.filter(({ access }) => access === 'organiser' || access === 'owner');
  expect(await exceptions(player, path, forOrganisers, 'role-forbidden')).toEqual([]);
});
