import { PHONE, useBrowser } from '../support/browser';
import { useWarledger } from '../support/warledger';
import { button, leagueOfTwo, region, score } from './battles-support';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

it('records a battle with an ally who is a guest, and then a matched-play game from a link', async () => {
  const people = await Promise.all(['Olive', 'Ana', 'Ben'].map(warledger.signUp));
  const [organiser, ana, ben] = people;
  const { home, path, host, battles } = await leagueOfTwo(people);
  const tab = await openTab({ as: ana, width: PHONE });
  await tab.goto(`${home}/battles/new`);
  await tab.getByRole('link', { name: 'Allies, a third side or a guest?' }).click();
  const ours = tab.getByRole('group', { name: 'Side 1' });
  await ours.getByRole('button', { name: 'Add an ally' }).click();
  await ours.getByRole('combobox', { name: 'Ally 1' }).selectOption('guest');
  await ours.getByLabel("Guest's name").fill('Passing Wanderer');
  await ours.getByLabel("Guest's faction").fill('Orks');
  await score(tab, 70, 45);
  await tab.inspect('battle-teams');
  await button(tab, 'Send the scores').click();

  await tab.getByRole('heading', { name: 'Ashen Host and Passing Wanderer against Brass Court' }).waitFor();
  await region(tab, 'Result').getByText('It does not count for the standings.').waitFor();
  await tab.inspect('battle-teams-result');
  await tab.getByRole('link', { name: 'Report my side' }).click();
  await button(tab, 'Send the report').click();
  await tab.waitForURL(/battles\/battle_\w+$/);
  await ben.post(`${path}/battles/${(await battles())[0].battleId}/confirmation`);
  expect(await host.cards()).toMatchObject({ battles: 1, victories: 1 });

  const { id: seasonId } = await organiser.post(`${path}/seasons`, { name: 'Spring Open', kind: 'matched-play' });
  const enter = async (player: typeof ana, name: string) =>
    (await player.post(`${path}/forces`, { seasonId, name, faction: 'Necrons' })).id;
  const [own, opponent] = await Promise.all([enter(ana, 'Ash'), enter(ben, 'Bone'), enter(organiser, 'Coal')]);
  await tab.goto(`${home}/battles/new?force=${own}&opponent=${opponent}&season=${seasonId}`);
  await tab.getByLabel('VP of Ash').fill('86');
  await tab.getByLabel('VP of Bone').fill('54');
  await button(tab, 'Send the scores').click();
  await region(tab, 'Result').getByText('Awaiting confirmation').waitFor();
  await tab.inspect('battle-matched-play');
  expect((await ana.get(`${path}/battles?season=${seasonId}`)).battles).toMatchObject([
    { forces: [{ vp: 86 }, { vp: 54 }] },
  ]);
});
