import { gzipSync } from 'node:zlib';
import request from 'supertest';
import { LAPTOP, PHONE, useBrowser } from '../support/browser';
import { foundLeague, useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

it('serves every page under a policy that admits no inline or foreign script', async () => {
  const { headers } = await request(warledger.host.url).get('/leagues/anything').expect(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  await request(warledger.host.url)
    .get('/api/v1/nothing')
    .expect(404)
    .expect('content-type', /problem/);
});

it.each([
  [PHONE, false],
  [LAPTOP, true],
])("shows a league's name as text at %i px", async (width, dark) => {
  const owner = await warledger.signUp('Warden');
  const name = '<img src=x onerror=alert(1)> League';
  const { slug } = await foundLeague(owner, { name });
  const tab = await openTab({ width, dark, as: owner });
  await tab.goto(`/leagues/${slug}`);
  await tab.getByText(name).first().waitFor();
  await tab.getByRole('button', { name: /^Use the/ }).click();
  await tab.inspect('shell');
});

it('shows an outsider nothing of a private league', async () => {
  const { slug } = await foundLeague(await warledger.signUp('Warden'), { name: 'Hidden Front' });
  const tab = await openTab();
  await tab.goto(`/leagues/${slug}`);
  await tab.getByRole('heading', { name: 'No league here' }).waitFor();
  expect(await tab.content()).not.toContain('Hidden Front');
  expect(tab.faults.splice(0)).toEqual([expect.stringContaining('404')]);
});

it('loads a league page with at most 250 kB of gzipped script', async () => {
  const owner = await warledger.signUp('Warden');
  const { slug } = await foundLeague(owner);
  const tab = await openTab({ as: owner });
  const scripts: Promise<Buffer>[] = [];
  tab.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await tab.goto(`/leagues/${slug}`);
  await tab.getByText('No force has joined this season yet.').waitFor();
  await tab.inspect('league-empty');
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(scripts.length).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(250_000);
});
