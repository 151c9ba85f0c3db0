import { leagueOf } from '../pairings/support';
import { PHONE, useBrowser, type Tab } from '../support/browser';
import { useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).first().click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();

it('takes a round from preview to a player, who then looks at pods, a bracket and a ladder', async () => {
  const [owner, ada] = await Promise.all(['Warden', 'Ada of Ash'].map(warledger.signUp));
  const league = await leagueOf(owner, ada, ['Ashen Host', 'Bone Legion', 'Coal Guard', 'Dust Riders']);
  const [ash, bone, coal, dust] = league.forces;

  const desk = await openTab({ as: owner });
  await desk.goto(`/leagues/${league.slug}/console/pairings`);
  await press(desk, 'New competition');
  await desk.getByRole('dialog').getByLabel(/^Name/).fill('Spring Swiss');
  await press(desk, 'Set it up');
  await press(desk, 'Preview the next round');
  const preview = desk.getByRole('region', { name: 'Round 1: preview' }).getByRole('listitem').getByRole('button');
  await preview.first().waitFor();
  const [first, second, third, fourth] = (await preview.allInnerTexts()).map((text) => text.split(' (0-0-0)')[0]);
  await preview.filter({ hasText: 'Ashen Host' }).getByText('Ada of Ash').waitFor();
  await preview.nth(1).click();
  await preview.nth(2).click();
  await preview.nth(1).getByText(third).waitFor();
  await desk.inspect('pairings-preview');
  await press(desk, 'Publish Round 1');
  await see(desk, 'An organiser changed the draw.');
  const published = (await league.fixtures('')).flatMap(({ forces }) => forces.map(({ name }: any) => name));
  expect(published).toEqual([first, third, second, fourth]);
  await press(desk, 'Manage');
  await see(desk, 'no other confirmed battle');
  await desk.inspect('pairings-manage');
  await desk.getByLabel('Who forfeits').selectOption('Both');
  await press(desk, 'Award the forfeit');
  await see(desk, /^Forfeited$/);
  await desk.getByLabel('Only those still to settle').check();
  await desk.getByText(/^Forfeited$/).waitFor({ state: 'detached' });
  await see(desk, 'Table 2');
  await desk.inspect('pairings-unsettled');
  await press(desk, 'Manage');
  await desk.getByRole('link', { name: 'Enter the result' }).click();
  await desk.getByRole('heading', { name: 'Report a battle' }).waitFor();
  await desk.getByRole('option', { name: second, selected: true }).waitFor({ state: 'attached' });
  await desk.getByRole('option', { name: fourth, selected: true }).waitFor({ state: 'attached' });
  await desk.goBack();

  await press(desk, 'New competition');
  await desk.getByLabel('Format').selectOption('pods');
  await desk.getByRole('dialog').getByLabel(/^Name/).fill('Pods');
  await desk.getByLabel('Forces in a pod').fill('3');
  await press(desk, 'See the seeds');
  await see(desk, 'Pod 2');
  await desk.getByRole('button', { name: 'Set it up' }).click();
  await see(desk, 'Round-robin pods, 4 forces.');

  await league.publish(await league.open({ name: 'Cup', format: 'knockout', forceIds: [bone, coal, dust] }));
  await league.open({ name: 'Ladder', format: 'ladder', forceIds: [dust, ash] });
  const phone = await openTab({ as: ada, width: PHONE });
  await phone.goto(`/leagues/${league.slug}/fixtures`);
  await press(phone, 'Challenge');
  await press(phone, 'Send the challenge');
  await phone.locator(`a[href*="battles/new?force=${ash}&opponent=${dust}&season="]`).first().waitFor();
  await see(phone, 'has 1 challenge left');
  await phone.inspect('fixtures-ladder');
  await press(phone, 'Cup');
  await phone.getByRole('group', { name: 'Bracket' }).getByText('Coal Guard').waitFor();
  await phone.inspect('fixtures-bracket');
  await press(phone, 'Pods');
  await phone.getByRole('table', { name: 'Pod 2' }).waitFor();
  await phone.inspect('fixtures-pods');
  await press(phone, 'Add to calendar');
  await press(phone, 'Make my address');
  await phone.getByRole('option', { name: 'Ashen Host' }).waitFor({ state: 'attached' });
  const address = await phone.getByLabel('Calendar address').inputValue();
  expect(await (await fetch(address)).text()).toContain('Due: Ashen Host v Dust Riders');

  await desk.goto(`/leagues/${league.slug}/fixtures`);
  await press(desk, 'Spring Swiss');
  await desk.getByRole('table', { name: 'Spring Swiss' }).waitFor();
  await desk.inspect('fixtures-swiss');

  await owner.post(`${league.path}/challenges`, { forceId: bone, to: ash, size: 'incursion' });
  await phone.goto('/');
  await see(phone, 'Answer the challenge of Bone Legion');
  await phone.inspect('home-fixtures');
  await phone.getByRole('link', { name: 'Open: Ladder, Challenge: play Dust Riders' }).click();
  await see(phone, 'Your next fixtures');
  await desk.goto(`/leagues/${league.slug}/console/seasons`);
  await press(desk, 'Close the season');
  await see(desk, '3 unplayed fixtures will count for neither side');
  await press(desk, 'Close it');
  await see(phone, 'See the final results');
  expect(await phone.getByRole('link', { name: 'Report the battle' }).count()).toBe(0);
});
