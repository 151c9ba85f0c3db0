import { leagueOf } from '../pairings/support';
import { PHONE, useBrowser } from '../support/browser';
import { useWarledger } from '../support/warledger';
import { button, region } from './battles-support';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

it('lets an organiser lay out a campaign, and a player join it and take a site', async () => {
  const [owner, ada] = await Promise.all(['Warden', 'Ada'].map(warledger.signUp));
  const { slug, path, forces, fight } = await leagueOf(owner, ada, ['Ash', 'Bone']);
  const home = `/leagues/${slug}`;
  const desk = await openTab({ as: owner });
  const save = async (section: string, action: string) => {
    await button(desk, action).click();
    await region(desk, section).getByText('Saved.', { exact: true }).waitFor();
  };
  await desk.goto(`${home}/console/campaign`);
  for (const [index, name] of ['Defenders', 'Invaders'].entries()) {
    await button(desk, 'Add an alliance').click();
    await desk.getByLabel(`Name of alliance ${index + 1}`).fill(name);
    await button(desk, 'Add a phase').click();
  }
  await save('Alliances', 'Save alliances');
  await desk.getByLabel('Game count').first().fill('1');
  await save('Phases', 'Save phases');

  for (const name of ['Forge', 'Port']) {
    await button(desk, 'Add a site').click();
    await desk.getByLabel('Site name').fill(name);
  }
  await desk.getByLabel('First held by').selectOption('Invaders');
  await desk.getByRole('checkbox', { name: 'Forge' }).check();
  await button(desk, 'Forge').press('Shift+ArrowDown');
  await desk.getByLabel('Campaign points').fill('2');
  await button(desk, 'Port').hover();
  await desk.mouse.down();
  await desk.mouse.move(1270, 790, { steps: 2 });
  await desk.mouse.up();
  await save('Map', 'Save the map');
  const { sites, links } = await owner.get(`${path}/territories`);
  expect(sites).toMatchObject([
    { name: 'Forge', x: 100, y: 100, campaignPoints: 2 },
    { name: 'Port', x: 1000, holder: { name: 'Invaders' } },
  ]);
  expect(links).toHaveLength(1);

  const tab = await openTab({ as: ada, width: PHONE });
  await tab.goto(`${home}/campaign`);
  await button(tab, 'Join an alliance').click();
  await button(tab, 'Save').click();
  await region(tab, 'Forces').getByText('Defenders').first().waitFor();
  await button(tab, 'Change').waitFor();
  await tab.goto(`${home}/battles/${await fight(forces[0], forces[1])}`);
  await button(tab, 'Name the site').click();
  await tab.getByLabel('Fought for').selectOption('Forge');
  await button(tab, 'Save').click();
  await tab.getByText('Counts in Phase 1. For Forge, taken by Defenders.').waitFor();

  // A win at Incursion is worth 3, and the site 2.
  await tab.goto(`${home}/campaign`);
  await button(tab, 'Defenders in Phase 1: 5').waitFor();
  await tab.inspect('campaign');

  await desk.reload();
  await button(desk, 'Move').click();
  await desk.getByLabel('Its points count in').selectOption('Phase 2');
  await desk.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await desk.getByText('Moved to Phase 2.').waitFor();
  await desk.getByRole('dialog').waitFor({ state: 'hidden' });
  await button(desk, 'Port').click();
  await desk.inspect('campaign-console');
  await desk.goto(`${home}/campaign`);
  await button(desk, 'Defenders in Phase 2: 3').waitFor();
  await desk.inspect('campaign');
});
