import { useLeagues } from '../battle-resolution/support';
import { PHONE, useBrowser, type Tab } from '../support/browser';

const { warledger, league } = useLeagues();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();

async function submit(tab: Tab, name: string) {
  await tab.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
}

it('paces a season, finds a game, takes the grant and goes on leave', async () => {
  const l = await league();
  const home = `/leagues/${(await l.organiser.get(l.path)).slug}`;
  const [desk, phone] = await Promise.all([openTab({ as: l.organiser }), openTab({ as: l.ana, width: PHONE })]);

  await desk.goto(`${home}/console/pacing`);
  await desk.getByLabel('Rewarded games a week').fill('1');
  await desk.getByLabel('RP for each week on leave').fill('1');
  await desk.getByLabel('Give late joiners a grant').check();
  await desk.getByLabel('For forces started from').fill('2020-01-01');
  await press(desk, 'Save pacing');
  await see(desk, 'Saved.');
  await desk.inspect('pacing-console');

  await l.ben.post(`${l.path}/challenges`, { forceId: l.b.forceId, size: 'incursion', where: 'The back room' });
  await phone.goto(`${home}/battles`);
  await phone.getByRole('link', { name: 'Challenges' }).click();
  await press(phone, 'Post a challenge');
  await phone.getByLabel('Opponent').selectOption(l.b.forceId);
  await submit(phone, 'Post it');
  await see(phone, '200 of 1000 supply · 0 Crusade points');
  await phone.inspect('challenges');
  await press(phone, 'Accept');
  await press(phone, 'Accept and plan the battle');
  await phone.waitForURL(/battles\/battle_/);

  await l.conclude();
  await phone.goto(`${home}/battles/new`);
  await see(phone, 'brings this force no XP, RP or scars');
  const extra = await l.conclude();
  await phone.goto(`${home}/battles/${extra.battleId}`);
  await see(phone, 'Its player had no rewarded game left');

  await phone.goto(`${home}/forces/${l.a.forceId}`);
  await see(phone, 'No rewarded games left');
  await phone.inspect('force-pacing');
  await press(phone, 'Take the grant');
  await phone.getByLabel('Squad, to Blooded').check();
  await phone.inspect('late-grant');
  await submit(phone, 'Take the grant');
  await press(phone, 'Go on leave');
  await submit(phone, 'Go on leave');
  await see(phone, 'Next gains RP on');
  expect(await l.card(l.a, l.a.squad)).toMatchObject({ rank: 'Blooded' });

  await desk.reload();
  await press(desk, 'Return');
  await submit(desk, 'Return');
  await see(desk, 'Everybody is playing.');
});
