import { readFileSync } from 'node:fs';
import { crusade10e } from '@warledger/rules';
import { parse } from 'yaml';
import { foundLeague, useWarledger, type User } from '../support/warledger';

const warledger = useWarledger();
const example = readFileSync('docs/examples/house-rules.yaml');
let owner: User;
let player: User;

beforeAll(async () => {
  [owner, player] = await Promise.all([warledger.signUp('Odile'), warledger.signUp('Piran')]);
});

it('shows anyone the built-in packs', async () => {
  const stranger = warledger.stranger();
  expect((await stranger.get('/packs')).packs).toContainEqual({
    id: 'crusade-10e',
    version: 1,
    name: crusade10e.name,
    kind: 'crusade',
  });
  expect(await stranger.get('/packs/crusade-10e')).toEqual(crusade10e);
  expect(await stranger.refused('get', '/packs/crusade-10e?version=9')).toMatchObject({ code: 'pack-not-found' });
});

it('makes a version for each change, none for the same rules again, and keeps them all', async () => {
  const { path } = await foundLeague(owner);
  expect(await owner.get(`${path}/house-rules`)).toMatchObject({
    rules: { houseRules: 0 },
    overrides: {},
    versions: [],
  });
  expect(await owner.put(`${path}/house-rules`, {})).toMatchObject({ version: 0, changed: false });

  expect(await owner.put(`${path}/house-rules`, example)).toMatchObject({ version: 1, changed: true });
  const asJson = parse(example.toString());
  expect(await owner.put(`${path}/house-rules`, asJson)).toMatchObject({ version: 1, changed: false, events: [] });
  expect((await owner.get(`${path}/house-rules`)).overrides).toEqual(asJson);

  const second = await owner.put(`${path}/house-rules`, { ...asJson, force: { startingRp: 7 } });
  const { me } = await owner.get(path);
  expect((await owner.get(`${path}/house-rules`)).versions).toMatchObject([
    {
      version: 2,
      at: second.at,
      actor: { memberId: me.memberId },
      changes: ['force › startingSupplyLimit: 1200 → 1000'],
    },
    { version: 1 },
  ]);
  const limitIn = async (query: string) => (await owner.get(`${path}/rules${query}`)).force.startingSupplyLimit;
  expect([await limitIn(''), await limitIn('?version=1')]).toEqual([1000, 1200]);
  expect((await owner.get(`${path}/house-rules?version=1`)).overrides).toEqual(asJson);
  expect(await owner.get(`${path}/rules?version=0`)).toEqual(crusade10e);
  expect(await owner.refused('get', `${path}/rules?version=3`)).toMatchObject({ status: 404 });

  expect(await owner.put(`${path}/house-rules`, {})).toMatchObject({ version: 3 });
  expect(await owner.get(`${path}/rules`)).toEqual(crusade10e);
});

it('previews without recording, and records nothing of a faulty file', async () => {
  const { path } = await foundLeague(owner);
  expect(await owner.post(`${path}/house-rules/preview`, Buffer.from('scars: {add: [{name: Limp}]}'))).toMatchObject({
    version: 1,
    changes: ['scars: added Limp'],
    warnings: [expect.stringContaining('Limp')],
    pack: { scars: [...crusade10e.scars, { name: 'Limp' }] },
  });
  expect(
    await owner.refused('put', `${path}/house-rules`, Buffer.from('force:\n  maxRp: 12\n  startRp: 7')),
  ).toMatchObject({
    status: 422,
    code: 'invalid-house-rules',
    errors: [{ field: 'force.startRp', line: 3 }],
  });
  expect((await owner.refused('put', `${path}/house-rules`)).detail).toContain('empty');
  expect((await owner.get(`${path}/house-rules`)).versions).toEqual([]);
});

it("does not let one organiser's edit wipe out another's", async () => {
  const { path } = await foundLeague(owner);
  const edits = [6, 7].map((startingRp) =>
    owner.send('put', `${path}/house-rules?basedOn=0`, { force: { startingRp } }),
  );
  expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([200, 409]);
});

it('lets players read the rules but not set them, and hides a private league', async () => {
  const { path, admit } = await foundLeague(owner);
  await owner.put(`${path}/house-rules`, example);
  for (const route of ['rules', 'house-rules'])
    expect((await player.refused('get', `${path}/${route}`)).status).toBe(404);
  await admit(player);
  expect((await player.get(`${path}/rules`)).name).toBe('The Ashfall Crusade');
  expect((await player.refused('put', `${path}/house-rules`, {})).status).toBe(403);
  expect((await player.refused('post', `${path}/house-rules/preview`, {})).status).toBe(403);
});
