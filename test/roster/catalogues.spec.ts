import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { textLists } from '../../libs/army-lists/src/testing';
import { publish, startWardens, upload, wardens } from './catalogues-support';
import { useRosters } from './support';

const { warledger, newLeague } = useRosters();
const disciplineMasters = readFileSync('docs/examples/discipline-masters.yaml');

async function withCatalogue() {
  const { league, owner, ada } = await newLeague();
  const { path } = league;
  await publish(owner, path, wardens());
  return { path, catalogues: `${path}/catalogues`, owner, ada, ...(await startWardens(ada, path)) };
}
const namesIn = ({ datasheets }: any) => datasheets.map(({ name }: any) => name);

it('reads a zip with progress, and changes nothing until it is published', async () => {
  const { league, owner, ada } = await newLeague();
  const catalogues = `${league.path}/catalogues`;
  const zip = Buffer.from(zipSync({ 'a.yaml': wardens(), 'b.yaml': wardens({ tank: 155 }) }));
  const read = await upload(owner, league.path, zip);
  expect(read).toMatchObject({ status: 'ready', summary: { edition: 'Lantern Wars', datasheets: 4, enhancements: 1 } });
  expect(read.progress.done).toBe(read.progress.total);
  expect(read.progress.total).toBeGreaterThan(1);
  expect(await ada.get(catalogues)).toEqual({ versions: [], repricing: false });
  expect(await ada.get(`${catalogues}/datasheets`)).toEqual({ datasheets: [], total: 0 });

  await owner.post(`${read.path}/publish`);
  expect(await owner.get(catalogues)).toMatchObject({ current: { version: 1, policy: 'stay-over' } });
  expect((await owner.refused('post', `${read.path}/publish`)).code).toBe('upload-not-found');
  expect(namesIn(await ada.get(`${catalogues}/datasheets?q=squad%20WARD`))).toEqual(['Warden Squad']);
});

it('names what is wrong with a file, and keeps the catalogue that it had', async () => {
  const { path, catalogues, owner } = await withCatalogue();
  const read = await upload(owner, path, Buffer.from('eggs\nmilk\n'), '?name=shopping.txt');
  expect(read.failure).toEqual({ code: 'not-a-catalogue', detail: expect.stringContaining('shopping.txt') });
  expect((await owner.refused('post', `${read.path}/publish`)).code).toBe('upload-not-ready');
  expect((await owner.refused('post', `${catalogues}/uploads`, Buffer.alloc(0))).status).toBe(400);
  expect((await owner.get(catalogues)).current.version).toBe(1);
});

it('is changed by organisers and read by members, and stays out of the archive', async () => {
  const { path, catalogues, owner, ada } = await withCatalogue();
  const read = await upload(owner, path, wardens({ tank: 1 }));
  const attempts: Parameters<typeof ada.refused>[] = [
    ['post', `${catalogues}/uploads`, wardens()],
    ['get', `${read.path}/preview`],
    ['post', `${read.path}/publish`],
    ['delete', read.path],
    ['delete', `${catalogues}/current`],
  ];
  for (const attempt of attempts) expect((await ada.refused(...attempt)).status).toBe(403);
  await owner.patch(path, { visibility: 'public' });
  expect((await warledger.stranger().refused('get', `${catalogues}/datasheets`)).status).toBe(401);

  const response = await fetch(`${owner.url}/api/v1${path}/archive`, { headers: owner.headers });
  const archive = await response.text();
  expect(archive).toContain('CataloguePublished');
  // The second is how anything gzipped begins in base64.
  expect(archive).not.toMatch(/Marsh Raiders|H4sI/);
});

it('adds to the catalogue or replaces it, and prices a loadout of Discipline Masters', async () => {
  const { path, catalogues, owner, ada, force } = await withCatalogue();
  const added = await upload(owner, path, disciplineMasters);
  expect(added).toMatchObject({ summary: { datasheets: 5 }, warnings: [{ code: 'other-edition' }] });
  const alone = await upload(owner, path, disciplineMasters, '?replace=true');
  await owner.post(`${alone.path}/publish`);
  const name = 'Discipline Master Cadre';
  expect(namesIn(await ada.get(`${catalogues}/datasheets`))).toEqual([name]);

  const officer = { option: 'Officer of the Line', choice: 'Officer of the Line (3)' };
  const choices = [
    { option: 'Mount', choice: 'Mounted Discipline Master', model: 1 },
    { option: 'Second weapon', choice: 'Power fist', model: 2 },
    { option: 'Second weapon', choice: 'Power fist', model: 3 },
    { ...officer, model: 3 },
  ];
  const { points, units, unit } = await ada.post(`${catalogues}/quote`, { name, loadout: { models: 3, choices } });
  expect([points, units.map((each: any) => each.points)]).toEqual([3 * 30 + 10 + 2 * 15 + 20, [40, 45, 65]]);
  const twoOfficers = { name, loadout: { models: 3, choices: [...choices, { ...officer, model: 1 }] } };
  expect((await ada.refused('post', `${catalogues}/quote`, twoOfficers)).code).toBe('option-limit');
  const cheap = await ada.refused('post', `${force}/units`, { ...unit, name, points: 135 });
  expect(cheap.detail).toContain('costs 150 points, not 135');
  await ada.post(`${force}/units`, { ...unit, name });
});

it('refuses illegal sizes and wrong prices, until it is withdrawn', async () => {
  const { catalogues, owner, ada, force, add, buy, books } = await withCatalogue();
  const squad = { name: 'First', datasheet: 'warden squads', models: 7, points: 60 };
  expect(await ada.refused('post', `${force}/units`, squad)).toMatchObject({
    code: 'illegal-unit-size',
    detail: 'Warden Squad has 5 or 10 models, not 7.',
  });
  expect(await ada.refused('post', `${force}/imports`, { units: [{ ...squad, models: 10 }] })).toMatchObject({
    code: 'wrong-points',
    detail: 'Warden Squad with 10 models costs 120 points, not 60.',
  });
  const unitId = await add('First', 'Warden Squad', 60, { models: 5 });
  await add('Home-made', 'Bog Shambler', 33);
  expect((await ada.refused('post', `${force}/units/${unitId}/points`, { points: 55 })).code).toBe('wrong-points');
  expect(await ada.get(`${force}/units/${unitId}/datasheet`)).toMatchObject({
    sizes: [{ models: 10, pointsAfter: 120 }],
    enhancements: [{ name: 'Beacon Mantle', pointsAfter: 75 }],
  });

  const recruits = { requisition: 'fresh-recruits', unitId };
  await buy({ ...recruits, models: 7, points: 84 });
  await buy({ ...recruits, models: 10, points: 100 });
  expect(await books()).toMatchObject({ points: [60, 33], rp: 5 });
  await buy({ ...recruits, models: 10, points: 120 });
  expect(await books()).toMatchObject({ points: [120, 33], rp: 4 });

  await owner.delete(`${catalogues}/current`);
  await ada.post(`${force}/units`, { ...squad, name: 'Second' });
});

it("does not hold one army's unit to another army's datasheet", async () => {
  const { league, owner, ada, force } = await newLeague();
  await publish(owner, league.path, wardens());
  const tank = { name: 'Tank', datasheet: 'Beacon Tank', points: 1 };
  const ally = { ...tank, factionKeywords: ['LANTERN WARDENS'] };
  expect((await ada.refused('post', `${force}/units`, ally)).code).toBe('wrong-points');
  await ada.post(`${force}/units`, tank);
});

it('completes a text list from sure matches, and puts a doubtful one to the player', async () => {
  const { path, owner, ada, force, books } = await withCatalogue();
  await publish(owner, path, wardens({ tank: 160 }));
  const preview = await ada.post(`${force}/imports/preview`, Buffer.from(textLists.app));
  expect(preview.units[0].keywords).toEqual(['CHARACTER', 'INFANTRY']);
  expect(preview.units[3]).toMatchObject({
    keywords: ['VEHICLE'],
    weapons: ['Beacon cannon', 'Side flamer'],
    points: 160,
  });
  expect(preview.warnings).toContainEqual({
    message: 'Beacon Tank costs 160 points in this league; the list has 150.',
  });
  expect(preview.units[2]).toMatchObject({ datasheet: 'Marsh Riders', points: 65 });
  expect(preview.matches).toMatchObject([{ index: 2, candidates: [{ fields: { datasheet: 'Marsh Raiders' } }] }]);

  Object.assign(preview.units[2], preview.matches[0].candidates[0].fields);
  await ada.post(`${force}/imports`, preview);
  expect((await books()).points).toEqual([100, 120, 70, 160]);
  const again = await ada.post(`${force}/imports/compare`, Buffer.from(textLists.app));
  expect(again.units.map(({ differences }: any) => differences)).toEqual([[], [], [], []]);
});
