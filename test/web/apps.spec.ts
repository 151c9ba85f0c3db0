import { useLeagues } from '../battle-resolution/support';
import { PHONE, useBrowser, type Tab } from '../support/browser';
import { User } from '../support/warledger';

const { warledger, league } = useLeagues();
const openTab = useBrowser(() => warledger.host.url);

const DISCORD_ID = '800000000000000001';
const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();

it('makes a key, takes a consent, names the app in the history, and undoes both', async () => {
  const { path, organiser, ana, a } = await league();
  const home = `/leagues/${(await organiser.get(path)).slug}`;
  const desk = await openTab({ as: organiser });
  await desk.goto(`${home}/console/apps`);
  await desk.getByLabel('Name').fill('Servo-skull');
  await desk.getByLabel('Manage rosters').check();
  await press(desk, 'Make its key');
  const key = await desk.getByText(/^wl_app_/).innerText();
  await desk.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(desk, 'Copy');
  await desk.getByText('Copied.').waitFor();
  expect(await desk.evaluate('navigator.clipboard.readText()')).toBe(key);
  await desk.inspect('apps');

  const phone = await openTab({ as: ana, width: PHONE });
  await phone.goto(`${home}/about`);
  await phone.getByRole('button', { name: 'Allow', exact: true }).waitFor();
  const tab = await phone.getByRole('link', { name: 'About', exact: true }).boundingBox();
  expect(tab!.x + tab!.width).toBeLessThanOrEqual(PHONE);
  await press(phone, 'Allow');
  await phone.getByLabel('Your Discord id').fill(` ${DISCORD_ID} `);
  await phone.inspect('consent');
  await press(phone, 'Allow it');
  await phone.getByText(`Allowed, as Discord id ${DISCORD_ID}`).waitFor();
  await phone.inspect('consents');

  const headers = { authorization: `Bearer ${key}`, 'warledger-acting-for': `discord:${DISCORD_ID}` };
  const bot = new User(warledger.host.url, headers);
  await bot.patch(`${path}/forces/${a.forceId}`, { name: 'Cinder Host' });
  await press(phone, 'Withdraw consent: Servo-skull');
  await phone.getByText('Not allowed').waitFor();
  expect((await bot.refused('get', path)).code).toBe('consent-forbidden');

  await press(desk, 'Revoke');
  await desk.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await desk.getByText('No app has a key.').waitFor();
  expect((await bot.refused('get', path)).code).toBe('wrong-api-key');
  await desk.goto(`${home}/history`);
  await desk.getByText('Ana through Servo-skull').first().waitFor();
});
