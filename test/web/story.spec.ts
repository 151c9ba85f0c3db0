import { randomUUID } from 'node:crypto';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';
import { PASSWORD, useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

const button = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true });
const press = (tab: Tab, name: string) => button(tab, name).click();
const follow = (tab: Tab, name: string) => tab.getByRole('link', { name, exact: true }).first().click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();
const choose = (tab: Tab, group: string, name: string) =>
  tab.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();

async function signUp(tab: Tab, name: string) {
  await tab.getByLabel('Name').fill(name);
  await tab.getByLabel('E-mail address').fill(`${randomUUID()}@example.test`);
  await tab.getByLabel('Password').fill(PASSWORD);
  await press(tab, 'Create account');
}

async function enlist(tab: Tab, link: string, [player, force, hero, squad]: string[]) {
  await tab.goto(link);
  await see(tab, 'You are invited as a player.');
  await tab.inspect('join');
  await follow(tab, 'Create an account to join');
  await signUp(tab, player);
  await press(tab, 'Join the league');
  await follow(tab, 'Forces');
  await press(tab, 'Start a force');
  await tab.getByRole('dialog').getByLabel(/^Name/).fill(force);
  await tab
    .getByRole('dialog')
    .getByLabel(/^Faction/)
    .fill('Necrons');
  await press(tab, 'Start it');
  await follow(tab, 'Import a list');
  await tab
    .getByLabel('Paste a list')
    .fill(`CHARACTERS\n\n${hero} (85 points)\n\nBATTLELINE\n\n${squad} (90 points)\n`);
  await press(tab, 'Read it');
  await press(tab, 'Add 2 units');
  await button(tab, `Supply Used of ${force}: 175`).waitFor();
}

it.each([PHONE, LAPTOP])(
  'takes an organiser and two players from sign-up to a voided battle at %i px',
  async (width) => {
    const [olive, ana, ben] = [await openTab({ width }), await openTab({ width }), await openTab({ width })];

    await olive.goto('/');
    await follow(olive, 'Start a league');
    await see(olive, 'What other players see.');
    await olive.inspect('sign-up');
    await signUp(olive, 'Olive');
    await olive.getByLabel('League name').fill('The Ashfall Crusade');
    await olive.inspect('new-league');
    await press(olive, 'Start the league');
    await press(olive, 'Invite players');
    const link = await olive.getByLabel('Invitation link').inputValue();
    await follow(olive, 'Overview');

    await enlist(ana, link, ['Ana', 'Ashen Host', 'Overlord', 'Warriors']);
    await enlist(ben, link, ['Ben', 'Brass Court', 'Regent', 'Sentinels']);

    // 1 XP for taking part, 2 for six kills and 3 for the mark make the Overlord Blooded.
    await follow(ana, 'Overview');
    await follow(ana, 'Report a battle');
    await ana.getByLabel('VP of Ashen Host').fill('70');
    await ana.getByLabel('VP of Brass Court').fill('52');
    for (let kills = 0; kills < 6; kills++) await press(ana, 'More kills by Overlord');
    await choose(ana, 'Unit to mark', 'Overlord');
    await press(ana, 'Send the report');
    await ana.getByRole('radio', { name: /^Born Hunter/ }).check();
    await press(ana, 'Take it');
    await see(ana, 'Overlord has gained Born Hunter.');
    await follow(ana, 'Back to the force');
    await button(ana, 'RP of Ashen Host: 6').waitFor();

    await follow(ben, 'Warledger');
    await see(ben, 'Confirm the result against Ashen Host');
    await ben.inspect('home-waiting');
    await follow(ben, 'Review: Confirm the result against Ashen Host');
    await press(ben, 'Confirm the score');
    await press(ben, 'Sentinels was destroyed');
    await choose(ben, 'Test of Sentinels', '1');
    await press(ben, 'Fatigued');
    await press(ben, 'Send the report');
    await button(ben, 'Dispute').waitFor();

    // The organiser's page has stood open all along.
    await button(olive, "Ashen Host's campaign points: 3").waitFor();
    await olive.inspect('league');
    await press(olive, "Ashen Host's Elo rating: 1516");
    await olive.getByRole('row', { name: /\+16$/ }).waitFor();
    await olive.inspect('explanation');
    await press(olive, 'Close');

    await press(ben, 'Dispute');
    await ben.getByLabel('Your case').fill('We played the wrong mission.');
    await press(ben, 'Open the dispute');
    await see(ben, 'Waits for a ruling');

    await follow(olive, 'Console');
    await olive.getByRole('link', { name: 'Disputes to rule on' }).click();
    await follow(olive, 'Rule on it');
    await see(olive, 'We played the wrong mission.');
    await olive.getByRole('radio', { name: 'Void' }).check();
    await press(olive, 'Preview the consequences');
    await see(olive, /Born Hunter/);
    await olive.getByLabel('Reason').fill('To be played again.');
    await press(olive, 'Void the battle');
    await see(olive, 'The ruling is made');

    await button(ana, 'RP of Ashen Host: 5').waitFor();
    await button(ana, 'XP of Overlord: 0').waitFor();

    await follow(olive, 'History');
    await button(olive, "Ashen Host's campaign points: 0").waitFor();
    const confirmation = olive.getByRole('link', { name: 'Confirmed: Ashen Host 70, Brass Court 52.' });
    await press(olive, 'Show more');
    await confirmation.click();
    await see(olive, 'What it led to');
    await olive.inspect('event');
    await follow(olive, 'The league just after');
    await button(olive, "Ashen Host's campaign points: 3").waitFor();
    await olive.getByRole('row', { name: 'Ashen Host: campaign points 3 0' }).waitFor();
    await olive.inspect('history');
    await olive.getByRole('slider').press('End');
    await button(olive, "Ashen Host's campaign points: 0").waitFor();
  },
  300_000,
);
