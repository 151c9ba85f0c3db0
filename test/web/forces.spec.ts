import { readFileSync } from 'node:fs';
import { useCrusades } from '../crusade-progression/support';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';

const { warledger, newCrusade } = useCrusades();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string | RegExp) => tab.getByRole('button', { name, exact: true }).click();
const follow = (tab: Tab, name: string) => tab.getByRole('link', { name, exact: true }).first().click();
const tick = (tab: Tab, name: RegExp) => tab.getByRole('radio', { name }).check();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();
const figure = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true });

async function submit(tab: Tab, action: string, fields: Record<string, string> = {}) {
  const dialog = tab.getByRole('dialog');
  for (const [name, value] of Object.entries(fields)) await dialog.getByLabel(new RegExp(`^${name}`)).fill(value);
  await dialog.getByRole('button', { name: action, exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

describe.each([
  [PHONE, false],
  [LAPTOP, true],
])('at %i px', (width, dark) => {
  it('starts a force, and imports a pasted list after review', async () => {
    const { league, path, ada } = await newCrusade();
    const tab = await openTab({ width, dark, as: ada });
    await tab.goto(`/leagues/${league.slug}/forces`);
    await see(tab, 'Rustjaw Mob');
    await tab.inspect('forces');
    await press(tab, 'Start a force');
    await submit(tab, 'Start it', { Name: 'Lantern Vigil', Faction: 'Astra Militarum' });
    await follow(tab, 'Import a list');
    await tab
      .getByLabel('Paste a list')
      .fill('Warden Captain (100 points)\n\nWarden Squad (120 points)\n\nSiege Engine (900 points)\n');
    await tab.inspect('import');
    await press(tab, 'Read it');
    await see(tab, /to 1120; its Supply Limit is 1000/);
    await tab.getByRole('checkbox', { name: 'Siege Engine' }).uncheck();
    const captain = tab.getByRole('group', { name: 'Warden Captain' });
    await captain.getByLabel('Name').fill('Marrow');
    await captain.getByLabel('Points').fill('95');
    await captain.getByLabel('Keywords').fill('Character, Infantry');
    await see(tab, 'It fits: 215 of 1000');
    await tab.inspect('import-review');
    await press(tab, 'Add 2 units');
    await figure(tab, 'Supply Used of Lantern Vigil: 215').waitFor();
    expect((await ada.get(`${path}/forces/${tab.url().split('/').at(-1)}`)).units).toMatchObject([
      { name: 'Marrow', points: 95, keywords: ['Character', 'Infantry'] },
      { name: 'Warden Squad' },
    ]);
  });

  it('chooses an honour, buys a requisition, explains a figure and undoes a choice', async () => {
    const { league, host, cards, ada, owner, lord, report } = await newCrusade();
    await report();
    await owner.post(`${cards}/grants`, { reason: 'A bad fall', unitId: lord, scar: 'Deep Scars' });
    const tab = await openTab({ width, dark, as: ada });
    await tab.goto(`/leagues/${league.slug}/forces/${host}`);
    await figure(tab, 'RP of Ashen Host: 6').waitFor();
    await tab.inspect('force');
    await follow(tab, 'Choose honours');
    await tick(tab, /^Born Hunter/);
    await tab.inspect('honours');
    await press(tab, 'Take it');
    await see(tab, 'Lord has gained Born Hunter.');
    await follow(tab, 'Back to the force');
    await follow(tab, 'Lord');
    await see(tab, 'Has Scouts 9".');
    await tab.inspect('unit');

    await press(tab, 'Buy Repair and Recuperate');
    await submit(tab, 'Buy for 2 RP');
    await figure(tab, 'Kills of Lord: 6').click();
    await tab.getByRole('row', { name: /Battle fought.*\+6/ }).waitFor();
    await press(tab, 'Close');
    await press(tab, /^Undo Repair/);
    await see(tab, 'Ashen Host, RP: 4 → 6');
    await tab.inspect('undo');
    await submit(tab, 'Undo it');
    expect(await ada.get(cards)).toMatchObject({ rp: 6, cards: [{ scars: ['Deep Scars'] }, {}] });

    await tab.getByRole('slider').press('Home');
    await figure(tab, 'XP of Lord: 0').waitFor();
    expect(await tab.getByRole('button', { name: 'Rename' }).count()).toBe(0);
    await tab.inspect('unit-earlier');
  });
});

it('adds, edits, refits, removes and brings back a unit', async () => {
  const { league, host, cards, roster, ada } = await newCrusade();
  const tab = await openTab({ width: PHONE, as: ada });
  await tab.goto(`/leagues/${league.slug}/forces/${host}`);
  await press(tab, 'Buy Renowned Heroes');
  await submit(tab, 'Buy for 1 RP', { Enhancement: 'Veil', Points: '120' });
  await press(tab, 'Add a unit');
  await tab.inspect('add-unit');
  await submit(tab, 'Add it', {
    Datasheet: 'Wardens',
    Points: '90',
    Models: '5',
    Weapons: 'Maul, heavy\nPistol',
    'Part of': 'The Watch',
  });
  await follow(tab, 'Wardens');
  await tab.getByRole('heading', { name: 'Wardens', level: 1 }).waitFor();
  await press(tab, 'Buy Fresh Recruits');
  await tab.inspect('requisition');
  await submit(tab, 'Buy for 1 RP', { Models: '10', Points: '180' });
  await press(tab, 'Rename');
  await submit(tab, 'Save', { Name: 'First Watch' });
  await press(tab, 'Keywords');
  await submit(tab, 'Save', { 'Datasheet keywords': 'Infantry' });
  await press(tab, 'Change datasheet');
  await submit(tab, 'Change it', { Datasheet: 'Veteran Wardens' });
  await press(tab, 'Edit notes');
  await submit(tab, 'Save', { Notes: '<b>Hold</b>' });
  await see(tab, '<b>Hold</b>');
  await press(tab, 'Remove');
  await submit(tab, 'Remove it');
  await figure(tab, 'Supply Used of Ashen Host: 220').waitFor();
  await press(tab, 'Bring back First Watch');
  await figure(tab, 'Supply Used of Ashen Host: 400').waitFor();
  expect((await ada.get(cards)).rp).toBe(3);
  expect((await ada.get(roster)).units).toMatchObject([
    { enhancement: 'Veil' },
    {},
    {
      datasheet: 'Veteran Wardens',
      models: 10,
      keywords: ['Infantry'],
      weapons: ['Maul, heavy', 'Pistol'],
      splitGroup: 'The Watch',
    },
  ]);
});

it('downloads a sheet whose import awaits approval', async () => {
  const { league, path, host, ada, report } = await newCrusade();
  await report();
  const { id: copy } = await ada.post(`${path}/forces`, { name: 'Copy', faction: 'NECRONS' });
  const tab = await openTab({ as: ada });
  await tab.goto(`/leagues/${league.slug}/forces/${host}`);
  const [download] = await Promise.all([tab.waitForEvent('download'), follow(tab, 'Download xlsx')]);
  await tab.goto(`/leagues/${league.slug}/forces/${copy}/import`);
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
  expect(file.name).toBe('ashen-host-order-of-battle.xlsx');
  await tab.locator('input[type=file]').setInputFiles(file);
  await see(tab, /brings a past: 6 RP, a Supply Limit of 1000, 1 battle/);
  await tab.inspect('import-with-past');
  await press(tab, 'Send for approval');
  await see(tab, 'No unit has joined yet.');
  await press(tab, 'Take it back');
  await tab.getByText('An import with an opening balance awaits').waitFor({ state: 'detached' });
});

it('rolls two and keeps one, at the table before a witness and then by the platform', async () => {
  const { league, path, host, cards, owner, ada, bram, squad } = await newCrusade();
  const rules = 'policies:\n  honourSelection: roll-two-keep-one\n  witnessedRolls: true';
  await owner.put(`${path}/house-rules`, Buffer.from(rules));
  await owner.post(`${cards}/grants`, { reason: 'Drill', unitId: squad, xp: 16 });
  const [tab, witness] = [await openTab({ width: PHONE, as: ada }), await openTab({ width: PHONE, as: bram })];
  await tab.goto(`/leagues/${league.slug}/forces/${host}/honours`);
  await tick(tab, /^I rolled at the table/);
  expect(await tab.getByRole('radio', { name: 'Choose' }).count()).toBe(0);
  for (const die of ['2', '2', '6']) await press(tab, die);
  await see(tab, 'That gives Vanguard Espionage or Headhunters.');
  await tab.inspect('honours-dice');
  await press(tab, 'Record the dice');
  await see(tab, 'It counts once another member');
  await tick(tab, /^Headhunters/);
  expect(await tab.getByRole('button', { name: 'Take it' }).isDisabled()).toBe(true);

  await witness.goto(`/leagues/${league.slug}/forces/${host}`);
  await follow(witness, 'See the dice');
  await see(witness, 'Dice that need a witness');
  await witness.inspect('honours-witness');
  await press(witness, 'I saw these dice');
  await press(tab, 'Take it');
  await see(tab, 'Squad has gained Headhunters.');

  await tick(tab, /^Weapon Modifications/);
  await press(tab, 'Roll');
  await see(tab, 'Your browser has checked its proof.');
  await tab.getByRole('radiogroup', { name: 'Modifications', exact: true }).getByRole('radio').last().check();
  await tab.inspect('honours-rolled');
  await press(tab, 'Take it');
  await see(tab, 'No honour is due.');
  const { results } = (await ada.get(`${cards}/rolls`)).rolls[1];
  expect((await ada.get(`${cards}/units/${squad}`)).honours).toMatchObject([
    { name: 'Headhunters' },
    { name: 'Gun', modifications: results[1] },
  ]);
});

it('gives up an honour from a full card, modifies wargear and takes a relic', async () => {
  const { league, host, cards, roster, owner, ada, lord } = await newCrusade();
  const pasted = { name: 'Pasted', datasheet: 'Pasted', points: 50, keywords: ['INFANTRY'], wargear: ['Maul'] };
  const { id: unitId } = await ada.post(`${roster}/units`, pasted);
  const grant = (gift: object) => owner.post(`${cards}/grants`, { reason: 'Drill', ...gift });
  for (const trait of ['Headhunters', 'Resolute Veterans', 'Vanguard Espionage'])
    await grant({ unitId, honour: { trait } });
  await grant({ unitId, xp: 6 });
  const tab = await openTab({ as: ada });
  await tab.goto(`/leagues/${league.slug}/forces/${host}/honours`);
  await tick(tab, /^Weapon Modifications/);
  await tick(tab, /^Resolute Veterans/);
  for (const name of [/^Brutal/, /^Precise/]) await tab.getByRole('checkbox', { name }).check();
  await tab.inspect('honours-full');
  await press(tab, 'Take it');
  await see(tab, 'No honour is due.');
  await grant({ unitId: lord, xp: 6 });
  await tick(tab, /^Crusade Relic/);
  await tick(tab, /^Biosplint Gland/);
  await press(tab, 'Take it');
  await see(tab, 'No honour is due.');
  const held = (await ada.get(cards)).cards.map(({ honours }) => honours.map(({ name }) => name));
  expect(held).toEqual([['Biosplint Gland'], [], ['Headhunters', 'Vanguard Espionage', 'Maul']]);
});

it('lets an organiser keep a dependant, move a counter and hand a force over', async () => {
  const { league, path, host, cards, owner, ada, bramId, squad } = await newCrusade();
  await owner.put(
    `${path}/house-rules`,
    Buffer.from('counters:\n  add:\n    - { id: omens, name: Omens, scope: force, start: 2 }'),
  );
  await owner.post(`${cards}/grants`, { reason: 'A slip', unitId: squad, xp: 6 });
  await ada.post(`${cards}/honours`, { unitId: squad, trait: 'Headhunters' });
  const tab = await openTab({ as: owner });
  await tab.goto(`/leagues/${league.slug}/forces/${host}`);
  await tab.getByRole('button', { name: /^Undo/ }).last().click();
  await see(tab, 'would be revoked');
  await tab.getByRole('checkbox', { name: /^Let it stand/ }).check();
  await see(tab, 'would stand');
  await tab.inspect('undo-dependant');
  await submit(tab, 'Undo it');
  await press(tab, 'Move a counter');
  await submit(tab, 'Move it', { Amount: '3' });
  await figure(tab, 'Omens of Ashen Host: 5').click();
  await tab.getByRole('row', { name: 'Total 5' }).waitFor();
  await press(tab, 'Close');
  await press(tab, 'Hand over');
  await tab.getByLabel('New player').selectOption(bramId);
  await submit(tab, 'Hand it over');
  await tab.inspect('force-organiser');
  expect(await ada.get(cards)).toMatchObject({
    memberId: bramId,
    cards: [{}, { xp: 0, honours: [{ name: 'Headhunters' }] }],
  });
});
