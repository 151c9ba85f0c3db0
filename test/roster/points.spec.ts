import { order } from '@warledger/ledger';
import { catalogueDecider, THE_CATALOGUE } from '../../apps/roster/src/catalogues/catalogue.decider';
import { Uploads } from '../../apps/roster/src/catalogues/uploads';
import { eventually, useOwnWarledger } from '../support/warledger';
import { publish, startWardens, upload, wardens } from './catalogues-support';
import { useRosters } from './support';

const warledger = useOwnWarledger();
const { newLeague } = useRosters(warledger);

/** A force of exactly 1,000 points that has fought once with its tank. */
async function fullForce() {
  const { league, owner, ada, forceId: rival } = await newLeague();
  const { path } = league;
  await publish(owner, path, wardens());
  const own = await startWardens(ada, path);
  const tank = await own.add('Old Glow', 'Beacon Tank', 150);
  const squad = await own.add('First', 'Warden Squad', 60, { models: 5 });
  const rest = await own.add('The Rest', 'Bog Shambler', 790, { keywords: ['CHARACTER'] });
  const forces = [
    { forceId: own.forceId, vp: 70, report: { units: [{ unitId: tank }, { unitId: rest }], marked: [tank] } },
    { forceId: rival, vp: 52 },
  ];
  const battle = `${path}/battles/${(await owner.post(`${path}/battles`, { size: 'incursion', forces })).id}`;
  const { rp } = await own.books();
  const events = async (type: string) =>
    (await owner.get(`${path}/timeline?type=${type}&force=${own.forceId}`)).entries;
  const voidBattle = async () => {
    const ruling = { battleId: battle.split('/').at(-1), verdict: 'voided' };
    const { token } = await owner.post(`${path}/rulings/preview`, ruling);
    await owner.post(`${path}/rulings`, { ...ruling, token, reason: 'Never played.' });
  };
  return { league, path, owner, ada, ...own, tank, squad, rest, battle, rp, events, voidBattle };
}

it.each([
  ['stay-over', 1000, 0],
  ['raise-limit', 1010, 0],
  ['advance-rp', 1200, 1],
])('takes a force to 1,010 under %s, loses no unit and leaves the battle alone', async (policy, limit, spent) => {
  const { path, owner, ada, force, battle, rp, books, voidBattle } = await fullForce();
  const fought = await ada.get(battle);
  expect(JSON.stringify(fought)).toContain('"points":150');
  await publish(owner, path, wardens({ tank: 160 }), policy);
  expect(await books()).toEqual({ points: [160, 60, 790], limit, rp: rp - spent });
  expect(await ada.get(battle)).toEqual(fought);
  expect((await ada.get(force)).overSupplyLimit).toBe(policy === 'stay-over');
  const added = await ada.send('post', `${force}/units`, { name: 'Imp', datasheet: 'Imp', points: 1 });
  expect(added.status).toBe(policy === 'advance-rp' ? 201 : 422);
  if (added.status === 201) await ada.delete(`${force}/units/${added.body.id}`);

  await voidBattle();
  expect(await books()).toEqual({ points: [160, 60, 790], limit, rp: 5 - spent });
});

it('previews a price change, then records it as a dated event that lists the affected forces', async () => {
  const { path, owner, ada, forceId, force, tank, squad, events } = await fullForce();
  const read = await upload(owner, path, wardens({ tank: 175, squad: 55 }));
  expect((await owner.get(`${read.path}/preview`)).forces).toEqual([
    {
      forceId,
      name: 'Vigil Patrol',
      supplyLimit: 1000,
      supplyUsed: 1000,
      change: 20,
      pushedOver: 20,
      advance: { supply: 200, rp: 1 },
      units: [
        { unitId: tank, name: 'Old Glow', from: 150, to: 175 },
        { unitId: squad, name: 'First', from: 60, to: 55 },
      ],
    },
  ]);
  expect((await ada.get(force)).supplyUsed).toBe(1000);

  const send = () => owner.send('post', `${read.path}/publish`, {}, { 'idempotency-key': 'once', prefer: 'wait=30' });
  const [first, again] = [await send(), await send()];
  expect(again.body).toEqual(first.body);
  expect(await events('CataloguePublished')).toMatchObject([
    { at: first.body.at, data: { version: 2, forces: [{ forceId, change: 20 }] } },
  ]);
  expect((await ada.get(`${force}/supply`)).usedLines.slice(3)).toMatchObject([
    { unitName: 'First', amount: -5, rule: 'Points update' },
    { unitName: 'Old Glow', amount: 25, rule: 'Points update', total: 1020 },
  ]);
  expect((await ada.get(`${force}?at=${first.body.events[0].id}`)).supplyUsed).toBe(1000);
});

it('reprices once when the service dies after publishing', async () => {
  const { league, path, owner, forceId, rp, books, events } = await fullForce();
  await upload(owner, path, wardens({ tank: 160 }));
  const { app, ledger } = warledger.host.services.get('roster')!;
  const { follows, catalogueDigest, summary } = (await app.get(Uploads).latest(league.id))!;
  const data = { ...summary!, follows, catalogueDigest, policy: 'advance-rp', forces: [{ forceId, change: 10 }] };
  const input = { type: 'PublishCatalogue', data } as never;
  const publication = order(catalogueDecider, { id: THE_CATALOGUE, rules: undefined, input });
  await ledger.execute({ ...publication, league: league.id, actor: { accountId: null }, key: 'all that was done' });
  await warledger.restart();

  const repriced = { points: [160, 60, 790], limit: 1200, rp: rp - 1 };
  await eventually(async () => expect(await books()).toEqual(repriced));
  await warledger.host.services.get('roster')!.ledger.rebuild();
  const status = await owner.get(`${path}/catalogues`);
  expect([status.repricing, status.upload]).toEqual([false, undefined]);
  await eventually(async () => expect(await events('ForceRepriced')).toHaveLength(1));
});

it("gives today's price to a unit whose recruits are retracted, or whose removal is", async () => {
  const { path, owner, ada, force, cards, squad, tank, buy, books, voidBattle } = await fullForce();
  await ada.delete(`${force}/units/${tank}`);
  const { id } = await buy({ requisition: 'fresh-recruits', unitId: squad, models: 10, points: 120 });
  await publish(owner, path, wardens({ squad: 65, tank: 140 }));
  expect((await books()).points).toEqual([130, 790]);

  await owner.post(`${cards}/choices/${id}/retraction`, { reason: 'A slip.' });
  expect((await books()).points).toEqual([65, 790]);
  await ada.post(`${force}/units/${tank}/restore`);
  await voidBattle();
  expect((await ada.get(force)).units.map(({ points }: any) => points)).toEqual([140, 65, 790]);
  expect((await ada.get(cards)).supplyUsed).toBe(995);
});

it('reprices a force that is too large for one commit', async () => {
  const { league, owner, ada } = await newLeague();
  const { force, books } = await startWardens(ada, league.path);
  const wargear = Array.from({ length: 150 }, (_, index) => `${index}`.padEnd(190, '.'));
  for (const name of 'ABCDEF')
    await ada.post(`${force}/units`, { name, datasheet: 'Beacon Tank', points: 150, wargear });
  await publish(owner, league.path, wardens({ tank: 200 }), 'raise-limit');
  await eventually(async () => expect(await books()).toMatchObject({ points: Array(6).fill(200), limit: 1200 }));
});

it('takes a price by hand where no catalogue gives one', async () => {
  const { owner, ada, force, rest, books } = await fullForce();
  const path = `${force}/units/${rest}/points`;
  expect((await ada.refused('post', path, { points: 791 })).code).toBe('supply-limit-exceeded');
  await ada.post(path, { points: 780 });
  expect((await books()).points).toEqual([150, 60, 780]);
  await owner.post(path, { points: 800 });
  expect((await books()).points).toEqual([150, 60, 800]);
});

it('charges Renowned Heroes for an Enhancement that joins with its unit, and takes none after a battle', async () => {
  const { path, owner, ada, force, books } = await fullForce();
  const hero = (name: string) => ({ name, datasheet: 'Hero', points: 0, enhancement: `${name} Mantle` });
  expect((await ada.refused('post', `${force}/units`, hero('Late'))).code).toBe('enhancement-needs-requisition');
  const imported = await ada.refused('post', `${force}/imports`, { units: [hero('Late')] });
  expect(imported.code).toBe('enhancement-needs-requisition');
  const { rp } = await books();
  await owner.post(`${force}/units`, hero('Allowed'));
  expect((await books()).rp).toBe(rp - 1);

  const fresh = await startWardens(ada, path, 'Fresh');
  await ada.post(`${fresh.force}/imports`, { units: ['A', 'B', 'C'].map(hero) });
  expect((await fresh.books()).rp).toBe(5 - 1 - 2 - 3);

  const old = await startWardens(ada, path, 'Old');
  const { id } = await ada.post(`${old.force}/imports`, { units: [hero('A')], openingBalance: { battles: 3 } });
  await owner.post(`${old.force}/imports/${id}/approve`);
  expect((await old.books()).rp).toBe(5);
});

it('lets only an organiser change a datasheet back', async () => {
  const { owner, ada, add } = await newLeague();
  const { path } = await add('The Unnumbered', 100);
  await ada.post(`${path}/datasheet`, { datasheet: 'Flayed Ones' });
  const back = { datasheet: 'Warriors', models: 20 };
  expect((await ada.refused('post', `${path}/datasheet`, back)).code).toBe('datasheet-changed-before');
  await owner.post(`${path}/datasheet`, back);
});
