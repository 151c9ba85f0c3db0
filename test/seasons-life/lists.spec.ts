import { canonicalJson, sha256 } from '@warledger/ledger';
import { allEvents, download } from '../chronicle/support';
import { eventually } from '../support/warledger';
import { inDays, listOf, useMatchedPlay } from './support';

const { warledger, newSeason } = useMatchedPlay();

it('keeps lists sealed until a deadline that moves, reveals each once, and accepts a late one', async () => {
  const { path, organiser, ana, ben, cleo, a, b, c, enter } = await newSeason();
  const terms = `${path}/entries/terms`;
  const codeOf = async (...request: Parameters<typeof ana.refused>) => (await ana.refused(...request)).code;

  // An entrant has a standing, and no Order of Battle or card, even after a renaming.
  await ana.patch(`${path}/forces/${a.forceId}`, { name: 'Ashen' });
  expect(await codeOf('get', `${path}/cards/${a.forceId}`)).toBe('force-not-found');
  const unit = { name: 'Squad', datasheet: 'Squad', points: 0 };
  expect(await codeOf('post', `${path}/forces/${a.forceId}/units`, unit)).toBe('no-order-of-battle');
  expect((await ana.get(`${path}/standings`)).total).toBe(3);

  expect((await ana.refused('put', terms, { pointsLimit: 9000 })).status).toBe(403);
  expect((await organiser.refused('put', terms, { deadline: inDays(-1) })).code).toBe('deadline-in-past');
  await organiser.put(terms, { deadline: inDays(7), pointsLimit: 250 });
  expect(await codeOf('put', `${a.at}/list`, listOf('Moon Engine', 151))).toBe('over-points-limit');
  expect(await codeOf('put', `${b.at}/list`, listOf('Forgery'))).toBe('force-forbidden');
  expect((await ana.refused('put', `${a.at}/list`, Buffer.from('eggs\nmilk\n'))).status).toBe(422);

  await ana.put(`${a.at}/list`, listOf('Sun Engine'));
  const read = await organiser.get(a.at);
  await ana.put(`${a.at}/list`, listOf('Moon Engine'));
  const stale = await organiser.refused('post', `${a.at}/approve`, { listDigest: read.listDigest });
  expect(stale.code).toBe('list-changed-conflict');
  expect((await ana.refused('post', `${a.at}/approve`, {})).status).toBe(403);
  await organiser.post(`${a.at}/approve`, {});
  await ben.put(`${b.at}/list`, listOf('Star Engine'));
  const sealedAt = (await organiser.post(`${b.at}/reject`, { reason: 'The Star Engine is retired' })).events[0].id;
  expect(await ben.get(b.at)).toMatchObject({ status: 'rejected', reason: 'The Star Engine is retired' });
  const missing = await organiser.get(`${path}/entries?status=missing`);
  expect(missing.entries.map(({ name }: any) => name)).toEqual(['Cinder']);

  // Nobody else sees them: not a rival, a visitor, a feed, an archive, or an organiser who plays.
  await enter(organiser, 'Olive Branch');
  const seen = [
    await cleo.get(`${path}/entries`),
    await warledger.stranger().get(a.at),
    await organiser.get(`${path}/entries`),
    await allEvents(organiser, path),
    await download(organiser, `${path}/archive?texts=true`),
  ];
  for (const each of seen) expect(JSON.stringify(each)).toContain(a.forceId);
  expect(JSON.stringify(seen)).not.toMatch(/Engine|Warden Captain/);
  expect((await organiser.refused('post', `${b.at}/approve`, {})).code).toBe('list-forbidden');

  const deadline = await eventually(async () => {
    const soon = new Date(Date.now() + 1_500).toISOString();
    await organiser.put(terms, { deadline: soon, pointsLimit: 250 });
    return soon;
  });
  await eventually(async () => expect(await cleo.get(a.at)).toMatchObject({ revealed: true, open: false }));
  expect((await cleo.get(a.at)).list).toMatchObject({
    points: 250,
    units: [
      { name: 'Warden Captain', points: 100, warlord: true, keywords: ['CHARACTER', 'LANTERN WARDENS'] },
      { name: 'Moon Engine', points: 150 },
    ],
  });
  expect((await cleo.get(b.at)).list).toBeUndefined();
  expect((await cleo.get(`${a.at}?at=${sealedAt}`)).list).toBeUndefined();
  expect((await organiser.refused('put', terms, { deadline: inDays(1) })).code).toBe('deadline-passed-conflict');
  await organiser.put(terms, { deadline, pointsLimit: 300 });
  expect(await codeOf('put', `${a.at}/list`, listOf('Counter Pick'))).toBe('list-final-conflict');

  await cleo.put(`${c.at}/list`, listOf('Comet Engine', 200));
  expect(await ana.get(c.at)).toMatchObject({ status: 'waiting', late: true, revealed: false });
  await organiser.post(`${c.at}/approve`, {});
  expect(await ana.get(c.at)).toMatchObject({ status: 'approved', list: { points: 300 } });

  const archive = await download(organiser, `${path}/archive`);
  const events = archive
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).commit?.events ?? []);
  expect(events.filter(({ type }) => type === 'ListDeadlinePassed')).toHaveLength(1);
  const reveals = events.filter(({ type }) => type === 'ListRevealed').map(({ data }) => data);
  expect(reveals.map(({ forceId }) => forceId)).toEqual([a.forceId, c.forceId]);
  for (const { salt, list, listDigest } of reveals) expect(sha256(salt + canonicalJson(list))).toBe(listDigest);
  expect((await ana.send('get', `${path}/entries/export`)).text).toContain('Cinder,Lantern Wardens,approved,yes');
});

it("warns of a list for another faction than its entrant's", async () => {
  const { path, ana, a } = await newSeason();
  const { id } = await ana.post(`${path}/forces`, { name: 'Red Tide', faction: 'Orks' });
  const necrons = Buffer.from(listOf('Beacon Tank').toString().replace('Lantern Wardens', 'Necrons'));
  const warningsAt = async (entry: string) => (await ana.post(`${entry}/list/preview`, necrons)).warnings;
  expect(await warningsAt(`${path}/entries/${id}`)).toEqual(['This list is for NECRONS, but Red Tide is ORKS.']);
  expect(await warningsAt(a.at)).toEqual([]);
});
