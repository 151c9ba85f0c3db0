import { useLeagues } from '../battle-resolution/support';
import { listOf, useMatchedPlay } from '../seasons-life/support';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';

const { warledger, newSeason } = useMatchedPlay();
const crusades = useLeagues(warledger);
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();

async function submit(tab: Tab, name: string) {
  await tab.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
}

it('takes a list from a phone through approval to its reveal', async () => {
  const { slug, path, organiser, ana, ben, a, b } = await newSeason({ missionPack: 'matched-11e' });
  await organiser.patch(path, { timeZone: 'Asia/Tokyo' });
  await ben.put(`${b.at}/list`, listOf('Star Engine'));
  const desk = await openTab({ width: LAPTOP, as: organiser });
  await desk.goto('/');
  await see(desk, 'Approve 1 list for Winter Open');
  await desk.goto(`/leagues/${slug}/console`);
  await desk.getByRole('listitem').filter({ hasText: 'Lists to approve' }).getByText('1', { exact: true }).waitFor();
  await desk.getByRole('link', { name: 'Lists to approve for Winter Open' }).click();
  await desk.getByLabel('Lists are due').fill('2099-03-01T18:00');
  await desk.getByLabel('Points limit').fill('1000');
  await press(desk, 'Save');
  await see(desk, 'Saved.');
  expect((await organiser.get(`${path}/entries/terms`)).deadline).toBe('2099-03-01T09:00:00.000Z');
  await desk.inspect('seasons-console');
  await press(desk, 'Review');
  await see(desk, 'Star Engine');
  await desk.inspect('seasons-review');
  await submit(desk, 'Approve');

  const phone = await openTab({ width: PHONE, as: ana });
  await phone.goto(`/leagues/${slug}/forces/${a.forceId}`);
  await phone.getByLabel('Paste a list').fill(listOf('Moon Engine').toString());
  await press(phone, 'Read it');
  await press(phone, 'Submit it');
  await see(phone, 'Awaits approval');
  await phone.getByRole('button', { name: 'Submit it' }).waitFor({ state: 'detached' });
  await phone.inspect('seasons-entrant');

  await press(desk, 'Reveal the lists now');
  await submit(desk, 'Reveal the lists now');
  await phone.getByRole('link', { name: 'Forces', exact: true }).click();
  await press(phone, 'Show every list');
  await see(phone, 'Star Engine');
  await phone.inspect('seasons-lists');
  // Matched play is ranked by record, so that is the figure that its results print.
  await phone.goto(`/leagues/${slug}/results`);
  await phone.getByRole('columnheader', { name: 'Record' }).waitFor();

  // A battle log starts from the season's edition and the player's list.
  const forces = [{ forceId: a.forceId }, { forceId: b.forceId }];
  const { id: battleId } = await ana.post(`${path}/battles`, { size: 'incursion', forces });
  await phone.goto(`/leagues/${slug}/battles/${battleId}/log`);
  await phone.getByRole('button', { name: '11th edition', pressed: true }).waitFor();
  await press(phone, 'Open the log');
  await press(phone, 'Field the army');
  await submit(phone, 'Field these units');
  await phone.getByRole('group', { name: 'Moon Engine', exact: true }).waitFor();
  await ana.post(`${path}/scorecards`, { battleId, pack: 'matched-11e' });
  await phone.getByRole('link', { name: 'Scorecard', exact: true }).click();
  await phone.getByRole('link', { name: 'Battle log', exact: true }).waitFor();

  await ana.patch(`${path}/forces/${a.forceId}`, { name: 'The Ashen Host of the Ninth Silent Dynasty' });
  const first = phone.getByRole('button', { name: /Dynasty goes first/ }).getByText(/goes first/);
  expect(await first.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
});

it('closes a season, prints its results and carries its forces over', async () => {
  const { path, organiser, ana, claim } = await crusades.league();
  const { slug } = await organiser.get(path);
  await claim();
  const desk = await openTab({ width: LAPTOP, as: organiser });
  await desk.goto(`/leagues/${slug}/console/seasons`);
  await press(desk, 'Give an award');
  await desk.getByLabel('Title').fill('Best Painted');
  await desk.getByRole('dialog').getByLabel('Force').selectOption({ index: 2 });
  await submit(desk, 'Give it');
  await press(desk, 'Close the season');
  await see(desk, '1 result will be confirmed as reported');
  await desk.inspect('seasons-closing');
  await submit(desk, 'Close it');
  await desk.getByRole('link', { name: 'Results page' }).click();
  await see(desk, '1 win in 1 game');
  await see(desk, 'Best Painted');
  await desk.inspect('seasons-results');
  await desk.goBack();
  await press(desk, 'Open a season');
  await desk.getByLabel('Season’s name').fill('Winter');
  await submit(desk, 'Open the season');

  const phone = await openTab({ width: PHONE, as: ana, dark: true });
  await phone.goto('/');
  await phone.getByRole('link', { name: 'Start: Enter Winter', exact: true }).click();
  await press(phone, 'Bring it along');
  await press(phone, 'Join Winter');
  await see(phone, 'Crusade record');
  await press(desk, 'Bring every force');
  await see(desk, '1 force joined Winter. 1 had gone on before.');
  await desk.inspect('seasons-carry-over');
  const [, first] = (await ana.get(`${path}/seasons`)).seasons;
  await phone.goto(`/leagues/${slug}/results?season=${first.seasonId}`);
  await see(phone, 'First place');
  await phone.inspect('seasons-results');
  await phone.goto(`/leagues/${slug}/battles/new?season=${first.seasonId}`);
  await see(phone, 'See the final results');
});
