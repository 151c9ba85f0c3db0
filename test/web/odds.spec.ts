import { PHONE, useBrowser, type Tab } from '../support/browser';
import { eventually, useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

const results = (tab: Tab) => tab.getByRole('region', { name: 'Odds' });
const showsRows = (tab: Tab, rows: string[]) =>
  eventually(async () => expect(await results(tab).locator('tbody tr').allTextContents()).toEqual(rows));

it('lets a stranger work out an attack on a phone, and share it', async () => {
  const phone = await openTab({ width: PHONE });
  await phone.goto('/');
  await phone.getByRole('link', { name: 'Attack odds' }).click();
  await results(phone).getByText('20.0 attacks').waitFor();
  await phone.inspect('odds');

  await phone.getByLabel('How many').fill('1');
  await phone.getByLabel('Attacks', { exact: true }).fill('1');
  await phone.getByLabel('Damage', { exact: true }).fill('d8');
  await phone.getByText('Like 2 or D6+1').waitFor();
  await phone.getByLabel('Damage', { exact: true }).fill('d3 + 1');
  await phone.getByText('Target in cover').click();
  // A half each to hit in cover, to wound and to fail the save.
  await showsRows(phone, ['087.5%100%', '112.5%12.5%']);

  const laptop = await openTab({ dark: true });
  await laptop.goto(phone.url());
  await showsRows(laptop, ['087.5%100%', '112.5%12.5%']);
  await laptop.getByText('10th edition').click();
  await showsRows(laptop, ['088.9%100%', '111.1%11.1%']);

  await laptop.getByRole('button', { name: 'Attach a Leader' }).click();
  await laptop.getByText('Abilities: none').click();
  await laptop.getByText('Precision', { exact: true }).click();
  await showsRows(laptop, ['0100%100%']);
  await laptop.getByLabel('How many').fill('10');
  await results(laptop).getByText('10.0 attacks').waitFor();
  await laptop.inspect('odds-leader');

  await laptop.getByText('Shooting indirectly').click();
  await results(laptop).getByText('Rifle cannot shoot at an unseen unit without Indirect Fire.').waitFor();
  expect(laptop.faults.splice(0)).toEqual([expect.stringContaining('422')]);

  await laptop.goto(phone.url().slice(0, -9));
  await laptop.getByText('That link is cut short').waitFor();
});
