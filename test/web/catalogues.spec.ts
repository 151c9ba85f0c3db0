import { readFileSync } from 'node:fs';
import { textLists } from '../../libs/army-lists/src/testing';
import { publish, startWardens, wardens } from '../roster/catalogues-support';
import { useRosters } from '../roster/support';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';
import { eventually } from '../support/warledger';

const { warledger, newLeague } = useRosters();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();
const follow = (tab: Tab, name: string) => tab.getByRole('link', { name, exact: true }).first().click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();
const closed = (tab: Tab) => tab.getByRole('dialog').waitFor({ state: 'detached' });

async function choose(tab: Tab, files: Record<string, Buffer>) {
  await tab.getByRole('button', { name: 'Choose files' }).waitFor();
  const given = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' }));
  await tab.locator('input[type=file]').setInputFiles(given);
}

describe.each([
  [PHONE, false],
  [LAPTOP, true],
])('at %i px', (width, dark) => {
  it('uploads files, previews the points update and publishes it', async () => {
    const { league, owner, ada } = await newLeague();
    const { add, books } = await startWardens(ada, league.path);
    await add('Old Glow', 'Beacon Tank', 140);
    await add('The Rest', 'Bog Shambler', 860);
    const tab = await openTab({ width, dark, as: owner });
    await tab.goto(`/leagues/${league.slug}/console/catalogue`);
    await choose(tab, { 'shopping.txt': Buffer.from('eggs\nmilk\n') });
    await see(tab, 'shopping.txt is not a catalogue');
    await choose(tab, { 'old.yaml': wardens({ squad: 50 }), 'new.yaml': wardens() });
    await see(tab, 'Old Glow: 140 → 150');
    await tab.getByRole('radio', { name: 'Advance RP' }).check();
    await see(tab, 'Limit rises to 1200 for 1 RP');
    await tab.inspect('points-update');
    await press(tab, 'Publish');
    await see(tab, 'Repriced 1 force. Policy: Advance RP.');
    await see(tab, 'Marsh Raiders');
    await tab.inspect('catalogue');
    await eventually(async () => expect(await books()).toEqual({ points: [150, 860], limit: 1200, rp: 4 }));
  });

  it('builds a unit, buys from the catalogue, and settles a newer list', async () => {
    const { league, owner, ada } = await newLeague();
    await publish(owner, league.path, wardens());
    const { forceId, force, add, books } = await startWardens(ada, league.path);
    await add('First', 'Warden Squad', 60, { models: 5 });
    await add('Old Glow', 'Beacon Tank', 150, { weapons: ['Beacon cannon', 'Side lance'] });
    const tab = await openTab({ width, dark, as: ada });
    await tab.goto(`/leagues/${league.slug}/forces/${forceId}`);
    await press(tab, 'Add a unit');
    await tab.getByLabel('Find a datasheet').fill('capt');
    await press(tab, 'Open Warden Captain');
    await tab.getByRole('checkbox', { name: 'Flare pistol' }).check();
    await tab.getByRole('checkbox', { name: "Keeper's sabre" }).check();
    await press(tab, 'Add it for 85 points');
    await closed(tab);
    await follow(tab, 'Warden Captain');
    await see(tab, 'Can lead: Warden Squad');
    await tab.inspect('unit-datasheet');
    await press(tab, 'Buy Renowned Heroes');
    await tab.getByLabel('Enhancement', { exact: true }).selectOption('Beacon Mantle (Night Watch): 100 points in all');
    await press(tab, 'Buy for 1 RP');
    await closed(tab);

    await follow(tab, 'Vigil Patrol');
    await follow(tab, 'Update from a list');
    await tab.getByLabel('Paste a list').fill(textLists.app);
    await press(tab, 'Read it');
    await see(tab, '3 units differ, and 1 agrees.');
    await tab.inspect('differences');
    await press(tab, 'Buy Fresh Recruits for 1 RP');
    await see(tab, '2 units differ');
    await press(tab, 'Buy Rearm and Resupply for 1 RP');
    await see(tab, '1 unit differs');
    await press(tab, 'Add it');
    await see(tab, 'The list and the Order of Battle agree.');
    expect(await books()).toEqual({ points: [120, 150, 100, 65], limit: 1000, rp: 2 });
    expect((await ada.get(force)).units[2]).toMatchObject({ keywords: ['CHARACTER', 'INFANTRY'] });
  });
});

it('prices Discipline Masters as they are built, and settles a doubtful match', async () => {
  const { league, owner, ada } = await newLeague();
  await publish(owner, league.path, wardens());
  await publish(owner, league.path, readFileSync('docs/examples/discipline-masters.yaml'));
  const { forceId, books } = await startWardens(ada, league.path);
  const tab = await openTab({ width: PHONE, as: ada });
  await tab.goto(`/leagues/${league.slug}/forces/${forceId}`);
  await press(tab, 'Add a unit');
  await see(tab, 'Marsh Raiders');
  await tab.inspect('search');
  await tab.getByLabel('Find a datasheet').fill('discipline');
  await press(tab, 'Open Discipline Master Cadre');
  await tab.getByLabel('Models').selectOption('2');
  const option = (model: number, name: string) =>
    tab.getByRole('group', { name: `Model ${model}` }).getByLabel(name, { exact: true });
  await option(1, 'Mount').selectOption('Mounted Discipline Master');
  for (const model of [1, 2]) await option(model, 'Officer of the Line').selectOption('Officer of the Line (3)');
  await see(tab, 'may be taken only by 1 model');
  await option(2, 'Officer of the Line').selectOption('');
  await tab.inspect('builder');
  await press(tab, 'Add it for 90 points');
  await closed(tab);

  await follow(tab, 'Import a list');
  await tab.getByLabel('Paste a list').fill(textLists.app);
  await press(tab, 'Read it');
  await tab.getByLabel('The catalogue has no Marsh Riders').selectOption('Marsh Raiders (Lantern Wardens, 70 points)');
  await tab.inspect('doubtful-match');
  await press(tab, 'Add 4 units');
  await tab.getByRole('link', { name: 'Update from a list' }).waitFor();
  expect((await books()).points).toEqual([90, 100, 120, 70, 150]);
});
