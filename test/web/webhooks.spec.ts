import { Webhook } from 'standardwebhooks';
import { PHONE, useBrowser, type Tab } from '../support/browser';
import { foundLeague, useWarledger } from '../support/warledger';
import { answer, useReceivers } from '../webhooks/receiver';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);
const startReceiver = useReceivers();

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).last().click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();

it('connects a Discord channel and a webhook, and reads their deliveries', async () => {
  const owner = await warledger.signUp('Olive');
  const { slug } = await foundLeague(owner);
  const [channel, bot, tab] = await Promise.all([
    startReceiver(),
    startReceiver(answer(204), answer(500), answer(410)),
    openTab({ as: owner, width: PHONE }),
  ]);

  await tab.goto(`/leagues/${slug}/console/webhooks`);
  await press(tab, 'Connect a channel');
  await tab.getByLabel('Discord webhook URL').fill(channel.discordUrl);
  await tab.inspect('discord-terms');
  await press(tab, 'Connect');
  await tab.getByRole('dialog').waitFor({ state: 'detached' });

  await press(tab, 'Add a webhook');
  await tab.getByRole('dialog').getByLabel('URL').fill(bot.url);
  await tab.getByLabel('Name').fill('Club bot');
  await tab.getByLabel('Go on after event').fill('0');
  await tab.inspect('webhook-terms');
  await press(tab, 'Connect');
  const secret = await tab.getByText(/^whsec_/).innerText();
  await tab.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(tab, 'Copy');
  await see(tab, 'Copied.');
  expect(await tab.evaluate('navigator.clipboard.readText()')).toBe(secret);
  await press(tab, 'Close');
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.inspect('webhooks');

  await tab.getByRole('link', { name: 'Discord', exact: true }).click();
  await press(tab, 'Send a test');
  await see(tab, 'Delivered: Ping, Signed checkpoint');
  expect(channel.embeds()[0].url).toBe(`${warledger.host.url}/leagues/${slug}/`);
  await tab.getByRole('link', { name: 'All webhooks' }).click();
  await press(tab, 'Remove Discord');
  await tab.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });

  await tab.getByRole('link', { name: 'Club bot' }).click();
  await see(tab, 'The receiver says that this address is gone');
  await see(tab, 'Receiver gone:');
  await tab.inspect('webhook');
  await press(tab, 'Send again: delivery 1');
  await see(tab, 'sent again');
  const { body, headers } = bot.requests.at(-1)!;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ number: 1 });
  await press(tab, 'Resume');
  await see(tab, 'Up to date');

  await press(tab, 'Edit');
  await tab.getByLabel('Name').fill('Ladder bot');
  await press(tab, 'Save');
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.getByRole('heading', { name: 'Ladder bot' }).waitFor();
  await press(tab, 'New secret');
  await press(tab, 'Make the secret');
  expect(await tab.getByText(/^whsec_/).innerText()).not.toBe(secret);
});
