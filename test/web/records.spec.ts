import { useCampaigns } from '../scoring/support';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';

const { warledger, newLeague } = useCampaigns();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();
const see = (tab: Tab, text: string) => tab.getByText(text).first().waitFor();

async function inspect(tab: Tab, name: string) {
  await tab.inspect(name);
  await tab.setViewportSize({ width: PHONE, height: 844 });
  await tab.inspect(`${name}-phone`);
  await tab.setViewportSize({ width: LAPTOP, height: 800 });
}

it('imports a sheet, orders the tie-breaks, gives a penalty and shows the records', async () => {
  const { path, owner, ash, bold, fight } = await newLeague();
  await fight([ash.side(60, { kills: 3 }), bold.side(40)]);
  const tab = await openTab({ as: owner });
  const home = `/leagues/${(await owner.get(path)).slug}`;
  await tab.goto(`${home}/console/members`);

  const rows = [
    'Date,Player 1,Faction 1,Score 1,Player 2,Faction 2,Score 2',
    '03/04/2025,Cass,Orks,90,Dev,Aeldari,20',
    '04/04/2025,Cass,Orks,lots,Dev,Aeldari,20',
  ];
  const file = { name: 'spring.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) };
  await tab.getByLabel('Spreadsheet').setInputFiles(file);
  await press(tab, '3 April 2025');
  await see(tab, 'This adds 2 members, 2 forces and 1 result.');
  await tab.getByLabel('Leave out the 1 row with errors').check();
  await inspect(tab, 'sheet-preview');
  await press(tab, 'Import');
  await see(tab, 'Added 2 members, 2 forces and 1 result.');
  await press(tab, 'Close');

  await tab.getByRole('link', { name: 'Standings', exact: true }).click();
  await press(tab, 'Give points');
  await tab.getByLabel('Force').selectOption({ label: 'Orks (Cass)' });
  await tab.getByLabel('Kind').selectOption('Penalty');
  await tab.getByLabel('Reason').fill('A late list');
  await press(tab, 'Give it');
  await see(tab, 'Orks: −1 on campaign points');
  await press(tab, 'Move 20-0 points up');
  await tab.getByRole('switch').check();
  await press(tab, 'Save the ranking');
  await see(tab, 'The table is ranked anew.');
  await inspect(tab, 'standings-console');

  await tab.goto(home);
  await see(tab, 'above Ashen Host on 20-0 points, 20 to 13');
  await inspect(tab, 'standings');
  await tab.getByRole('link', { name: 'Records' }).click();
  await see(tab, 'Troops');
  await inspect(tab, 'records');
  await tab.getByRole('link', { name: 'Cass', exact: true }).click();
  await see(tab, 'rank 1 of 4');
  await inspect(tab, 'player');
});
