import { unit, useRosters } from './support';

const { warledger, newLeague } = useRosters();

it('starts a force with 1,000 supply, and counts the units that join it', async () => {
  const { ada, bram, adaId, force, add } = await newLeague();
  const { id } = await add(' Senekh ', 85, { keywords: ['CHARACTER'], selectableKeywords: ['SAUTEKH'] });
  await add('The Unnumbered', 200, { models: 20, factionKeywords: ['TRIARCH'] });
  const shown = await ada.get(force);
  expect(shown).toMatchObject({
    memberId: adaId,
    supplyLimit: 1000,
    supplyUsed: 285,
    overSupplyLimit: false,
    units: [
      { unitId: id, name: 'Senekh', models: 1, factionKeywords: ['NECRONS'], selectableKeywords: ['SAUTEKH'] },
      { name: 'The Unnumbered', models: 20, factionKeywords: ['TRIARCH'] },
    ],
  });
  expect(await bram.get(force)).toEqual(shown);
});

it('fills the Supply Limit to the last point, once, when two units race for it', async () => {
  const { ada, force, add } = await newLeague();
  await add('Monolith', 900);
  const answers = await Promise.all(['A', 'B'].map((name) => ada.send('post', `${force}/units`, unit(name, 100))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
  expect(await ada.refused('post', `${force}/units`, unit('Scarabs', 1))).toMatchObject({
    code: 'supply-limit-exceeded',
    detail: expect.stringMatching(/1001.*1000/),
  });
  expect((await ada.get(force)).supplyUsed).toBe(1000);
});

it('counts a request that is sent twice at once only once', async () => {
  const { ada, forces, force, names } = await newLeague();
  const twice = (path: string, body: object) =>
    Promise.all([1, 2].map(() => ada.send('post', path, body, { 'idempotency-key': path.slice(-100) })));
  for (const [first, second] of [
    await twice(`${force}/units`, unit('Senekh', 85)),
    await twice(forces, { name: 'Second Host', faction: 'ORKS' }),
  ]) {
    expect([first.status, second.body]).toEqual([201, first.body]);
  }
  expect(await names()).toEqual(['Senekh']);
  expect((await ada.get(forces)).forces).toHaveLength(2);
});

it.each([
  ['name', { name: '  ' }],
  ['points', { points: undefined }],
  ['points', { points: -5 }],
  ['models', { models: 0 }],
  ['xp', { xp: 30 }],
])('names the field %s in a bad unit, and adds nothing', async (field, fault) => {
  const { ada, force, names } = await newLeague();
  const problem = await ada.refused('post', `${force}/units`, unit('Senekh', 85, fault));
  expect(problem).toMatchObject({ status: 400, errors: [{ field }] });
  expect(await names()).toEqual([]);
});

it("keeps a season's force names apart, however they are spelt and whoever asks at once", async () => {
  const { league, owner, ada, bram, forces, force } = await newLeague();
  for (const name of ['ashen  HOST ', 'Ashen\u200b Host']) {
    expect((await bram.refused('post', forces, { name, faction: 'ORKS' })).code).toBe('force-name-conflict');
  }
  const race = await Promise.all(
    [ada, bram].map((user) => user.send('post', forces, { name: 'Waaagh', faction: 'ORKS' })),
  );
  expect(race.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await ada.refused('patch', force, { name: 'WAAAGH' })).code).toBe('force-name-conflict');

  await ada.patch(force, { name: 'ASHEN HOST' });
  await ada.patch(force, { name: 'Cinder Host' });
  await bram.post(forces, { name: 'Ashen Host', faction: 'ORKS' });
  await owner.post(`${league.path}/seasons`, { name: 'Season 2' });
  await bram.post(forces, { name: 'Cinder Host', faction: 'ORKS' });
  expect((await bram.get(forces)).forces.map((each: any) => each.name)).toEqual([
    'Cinder Host',
    'Waaagh',
    'Ashen Host',
    'Cinder Host',
  ]);
});

it('lists forces by season and by member, in pages', async () => {
  const { league, owner, bramId, forces, force } = await newLeague();
  const { seasonId } = await owner.get(force);
  const { id: second } = await owner.post(`${league.path}/seasons`, { name: 'Season 2' });
  await owner.post(forces, { name: 'Old Mob', faction: 'ORKS', memberId: bramId, seasonId });
  await owner.post(forces, { name: 'New Mob', faction: 'ORKS', memberId: bramId });
  const list = async (query: string) => (await owner.get(`${forces}?${query}`)).forces.map((each: any) => each.name);
  expect(await list(`season=${second}`)).toEqual(['New Mob']);
  expect(await list(`member=${bramId}`)).toEqual(['Old Mob', 'New Mob']);
  const first = await owner.get(`${forces}?limit=2`);
  expect(first.forces).toHaveLength(2);
  expect(await owner.get(`${forces}?limit=2&after=${first.next}`)).toEqual({
    forces: [expect.objectContaining({ name: 'New Mob' })],
  });
});

it('lets an organiser hand a force over, after which only its new player controls it', async () => {
  const { owner, ada, bram, bramId, force, add } = await newLeague();
  await add('Senekh', 85);
  expect((await ada.refused('post', `${force}/hand-over`, { memberId: bramId })).status).toBe(403);
  const nobody = { memberId: `member_${'0'.repeat(20)}` };
  expect((await owner.refused('post', `${force}/hand-over`, nobody)).code).toBe('member-not-found');
  await owner.post(`${force}/hand-over`, { memberId: bramId });
  expect((await ada.refused('post', `${force}/units`, unit('Scarabs', 40))).code).toBe('force-forbidden');
  await bram.post(`${force}/units`, unit('Scarabs', 40));
  expect(await bram.get(force)).toMatchObject({ memberId: bramId, supplyUsed: 125 });
});

it('shows the forces of a private league to no outsider', async () => {
  const { forces, force } = await newLeague();
  for (const path of [forces, force]) expect((await warledger.stranger().refused('get', path)).status).toBe(404);
});
