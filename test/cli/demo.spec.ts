import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../local-stack/support';
import { until } from '../local-stack/until';
import { eventually, User } from '../support/warledger';
import { serve, sharedServers } from './command-line';

jest.setTimeout(600_000);

const DEMO = '/leagues/demo';
const WEEK_MS = 7 * 86_400_000;

it('makes the demo league once, although killed halfway', async () => {
  const [data, servers] = [temporaryFolder(), sharedServers()];
  const file = join(data, 'demo.json');
  const killed = await serve(data, ['--demo'], servers);
  const early = new User(killed.url);
  await until(async () => (await early.send('get', `${DEMO}/battles`)).body.battles?.length >= 14, 300_000);
  await killed.kill();
  expect(existsSync(file)).toBe(false);

  const server = await serve(data, ['--demo'], servers);
  await server.says(/The demo league is at/);
  const kept = readFileSync(file, 'utf8');
  const { apiKey, organiser, players } = JSON.parse(kept);
  expect(statSync(file).mode & 0o077).toBe(0);

  const visitor = new User(server.url);
  const { standings } = await visitor.get(`${DEMO}/standings`);
  const { members } = await visitor.get(`${DEMO}/members`);
  expect(standings).toHaveLength(8);
  expect(members.map(({ hasAccount }) => hasAccount)).toEqual(Array(9).fill(true));

  const [crusade, matched] = (await visitor.get(`${DEMO}/seasons`)).seasons;
  expect([crusade.kind, matched.kind]).toEqual(['crusade', 'matched-play']);
  const { phases } = await visitor.get(`${DEMO}/phases`);
  expect(phases.map(({ status }) => status)).toEqual(['over', 'over', 'under-way']);
  const { sites } = await visitor.get(`${DEMO}/territories`);
  // Rustjaw Mob won the last battle for the hive, in week 7.
  expect(sites.find(({ siteId }) => siteId === 'hive').holder.name).toBe('The Ruin');
  expect(new Set(sites.map(({ holder }) => holder.name)).size).toBe(3);
  const { fixtures } = await visitor.get(`${DEMO}/fixtures?season=${matched.seasonId}`);
  expect(fixtures.map(({ status }) => status).sort()).toEqual([...Array(4).fill('open'), ...Array(12).fill('played')]);
  await eventually(async () => {
    const { entries } = await visitor.get(`${DEMO}/entries?season=${matched.seasonId}`);
    expect(entries).toMatchObject(Array(8).fill({ status: 'approved', revealed: true }));
  });

  const { battles } = await visitor.get(`${DEMO}/battles?season=${crusade.seasonId}&limit=100`);
  const statuses = battles.map(({ status }) => status).sort();
  expect(statuses).toEqual(['awaiting-confirmation', ...Array(30).fill('confirmed'), 'disputed']);
  const ages = battles.map(({ playedAt }) => (Date.now() - Date.parse(playedAt)) / WEEK_MS);
  expect([Math.floor(Math.min(...ages)), Math.floor(Math.max(...ages))]).toEqual([0, 7]);

  const forces = await Promise.all(standings.map(({ forceId }) => visitor.get(`${DEMO}/cards/${forceId}`)));
  const cards = forces.flatMap((force) => force.cards);
  expect(cards).toHaveLength(56);
  for (const marks of ['honours', 'scars']) expect(cards.some((card) => card[marks].length > 0)).toBe(true);

  expect((await new User(server.url, { authorization: `Bearer ${apiKey}` }).get(DEMO)).me.role).toBe('owner');
  const { email, password } = players[7];
  expect((await visitor.send('post', '/session', { email, password })).status).toBe(201);
  expect((await server.ctrlC()).stdout).toContain(organiser.password);

  const again = await serve(data, ['--demo'], servers);
  await again.says(/its passwords are in/);
  expect(readFileSync(file, 'utf8')).toBe(kept);
});
