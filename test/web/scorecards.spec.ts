import { readFileSync } from 'node:fs';
import { inDays, useMatchedPlay } from '../seasons-life/support';
import { PHONE, useBrowser, type Tab } from '../support/browser';

const { warledger, newSeason } = useMatchedPlay();
const openTab = useBrowser(() => warledger.host.url);

const press = (tab: Tab, name: string | RegExp) => tab.getByRole('button', { name, exact: true }).first().click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();
const heading = (tab: Tab, name: string) => tab.getByRole('heading', { name, exact: true }).waitFor();
const total = (tab: Tab, name: string, vp: number) =>
  tab.getByLabel(`${name}, total: ${vp}`, { exact: true }).waitFor();
const question = (tab: Tab, name: RegExp) => tab.getByRole('group', { name }).first();

async function answer(tab: Tab, asked: RegExp, ...taps: string[]) {
  for (const name of taps) await question(tab, asked).getByRole('button', { name, exact: true }).click();
}

async function destroy(tab: Tab, unit: string, ...taps: string[]) {
  await press(tab, 'Add a casualty');
  await tab.getByRole('dialog').getByLabel(/^Unit/).fill(unit);
  for (const name of taps) await press(tab, name);
  if (taps.length > 1) await tab.inspect('scorecard-casualty');
  await press(tab, 'Record it');
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
}

it('scores a whole Nephilim game on two phones, from a fixture to the standings', async () => {
  const { slug, path, seasonId, organiser, ana, ben, a, b } = await newSeason({ missionPack: 'nephilim-9e' });
  const swiss = { name: 'Winter Swiss', format: 'swiss', seasonId, forceIds: [a.forceId, b.forceId] };
  const { id: competitionId } = await organiser.post(`${path}/competitions`, swiss);
  await organiser.post(`${path}/rounds`, { competitionId, deadline: inDays(14) });
  const [ash, brass] = await Promise.all([ana, ben].map((as) => openTab({ as, width: PHONE })));
  const both = (act: (tab: Tab) => Promise<unknown>) => Promise.all([ash, brass].map(act));

  await both((tab) => tab.goto(`/leagues/${slug}/fixtures`));
  await ash.getByRole('link', { name: 'Keep a scorecard' }).click();
  expect(await ash.getByLabel('Mission pack').inputValue()).toBe('nephilim-9e');
  expect(await ash.getByLabel('Battle size').inputValue()).toBe('strike-force');
  await press(ash, 'Open the scorecard');
  await heading(ash, 'Armies');
  await brass.getByRole('link', { name: 'Keep a scorecard' }).click();
  await ash.getByLabel('Faction').selectOption('Necrons');
  await ash.getByLabel('Relic Stratagem').check();
  await ash.inspect('scorecard-army');
  await both((tab) => press(tab, /^Muster/));
  await see(brass, /^5 CP to start/);

  await ash.getByRole('combobox', { name: 'Mission' }).selectOption('recover-the-relics');
  await press(ash, 'Play this mission');
  await heading(brass, 'Attacker and Defender');
  await press(brass, 'Roll off');
  await press((await brass.getByText(/won the roll-off/).innerText()).startsWith('Ash') ? ash : brass, 'Ash attacks');
  await press(brass, 'Defend zone B');
  await press(brass, 'Engage on All Fronts');
  await press(brass, 'Seal them');
  await see(brass, 'Sealed until Ash has picked.');
  await brass.inspect('scorecard-picks');
  await press(ash, 'Seal them');
  await both((tab) => answer(tab, /Battle Ready/, 'Yes'));
  await press(brass, 'Ash goes first');

  const plays: Record<number, (tab: Tab) => Promise<unknown>> = {
    1: (tab) => destroy(tab, 'Scouts', 'Shooting'),
    2: async (tab) => {
      await answer(tab, /table quarters/, 'More', 'More', 'More');
      await destroy(tab, 'Warriors', 'Melee');
      await total(ash, 'Ash', 11);
      await press(tab, /^Undo Lost: Warriors/);
      // Grind Them Down is Ash's again.
      await total(ash, 'Ash', 14);
    },
    3: (tab) => answer(tab, /Which markers/, '1', '3', '4').then(() => total(brass, 'Ash', 26)),
    4: async (tab) => {
      await answer(tab, /Which markers/, '2', '5');
      await total(ash, 'Brass', 20);
      await tab.inspect('scorecard-turn');
    },
    5: (tab) => destroy(tab, 'Captain', 'Melee', 'Character', 'Warlord'),
    7: async (tab) => {
      await question(tab, /enemy’s deployment zone/)
        .getByLabel('Number')
        .fill('2');
      await tab.keyboard.press('Enter');
    },
  };
  for (let turn = 1; turn <= 10; turn++) {
    const [tab, name] = turn % 2 === 1 ? ([ash, 'Ash'] as const) : ([brass, 'Brass'] as const);
    const round = Math.ceil(turn / 2);
    await press(tab, `Begin round ${round}: ${name}`);
    await heading(tab, `Round ${round}: ${name}`);
    await plays[turn]?.(tab);
  }
  await press(brass, 'End the battle');

  // Ash: Take and Hold 4 × 12 and Break Them 2, capped at 45; Grind Them Down 6, Assassination 4, Behind Enemy Lines 4.
  // Brass: Take and Hold 4 × 8 and Engage on All Fronts 2. Both are Battle Ready, for 10.
  await both((tab) => total(tab, 'Ash', 69).then(() => total(tab, 'Brass', 44)));
  await press(ash, 'Ash, Assassination: 4');
  await ash.getByRole('dialog').getByText('Lost: Captain (melee)').first().waitFor();
  await ash.inspect('scorecard-lines');
  await press(ash, 'Close');
  await press(ash, 'Close and propose the result');
  await press(brass, 'Confirm the result');
  await see(ash, /^Confirmed$/);
  const scorecard = ash.url();
  await ash.goto(`/leagues/${slug}`);
  await ash.getByRole('row', { name: /Ash/ }).first().waitFor();
  const { standings } = await ana.get(`${path}/standings`);
  expect(standings[0]).toMatchObject({ name: 'Ash', wins: 1 });
  expect(standings.find(({ name }: any) => name === 'Brass')).toMatchObject({ losses: 1 });
  expect((await ana.get(`${path}/fixtures?season=${seasonId}`)).fixtures).toMatchObject([{ status: 'played' }]);

  const spectator = await openTab({ dark: true });
  await spectator.goto(`${scorecard}/watch`);
  await total(spectator, 'Ash', 69);
  await spectator.inspect('scorecard-watch');

  const desk = await openTab({ as: organiser });
  await desk.goto(`${scorecard}/print`);
  await see(desk, 'Ash: 69 VP. Signed');
  await desk.emulateMedia({ media: 'print' });
  await desk.inspect('scorecard-print');
  expect((await desk.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await desk.emulateMedia({ media: 'screen' });

  await desk.goto(`/leagues/${slug}/history`);
  await see(desk, 'A scorecard was opened');
  await desk.inspect('history-after-a-game');
  await desk.getByLabel('Show each step of scorecards').check();
  await see(desk, 'The battle was played out.');

  await desk.goto(scorecard.replace('/scorecard', ''));
  await desk.getByRole('link', { name: 'Scorecard', exact: true }).click();
  await press(desk, 'Correct the scorecard');
  await desk.getByLabel('Reason').fill('Brass was not painted');
  await press(desk, 'Reopen it');
  await desk.getByText('Every entry, with undo').click();
  await desk
    .getByRole('listitem')
    .filter({ hasText: /Brass.*Battle Ready/ })
    .getByRole('button')
    .click();
  await total(desk, 'Brass', 34);
  await desk.inspect('scorecard-correction');
  await press(desk, 'Close and amend the result');
  await see(desk, /^Confirmed$/);
  expect((await ana.get(`${path}/fixtures?season=${seasonId}`)).fixtures[0].forces).toContainEqual(
    expect.objectContaining({ name: 'Brass', vp: 34 }),
  );

  const rule = async (ruling: object) => {
    const asked = { battleId: scorecard.split('/').at(-2), ...ruling };
    const { token } = await organiser.post(`${path}/rulings/preview`, asked);
    await organiser.post(`${path}/rulings`, { ...asked, token, reason: 'Heard both sides' });
  };
  await rule({ verdict: 'amended', scores: [a, b].map(({ forceId }) => ({ forceId, vp: 50 })) });
  await see(spectator, 'The battle is on record as 50 to 50.');
  await rule({ verdict: 'voided' });
  await see(spectator, 'An organiser voided this battle');
  await spectator.inspect('scorecard-voided');

  await desk.goto(`/leagues/${slug}/console/mission-packs`);
  const example = readFileSync('docs/examples/mission-pack.yaml', 'utf8');
  const upload = (text: string) =>
    desk
      .getByLabel('Mission pack file')
      .setInputFiles({ name: 'pack.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  await upload(example.replace('rounds: 5', 'rounds: five'));
  await see(desk, 'Line 5, rounds:');
  expect(desk.faults.splice(0)).toEqual([expect.stringContaining('422')]);
  await desk.inspect('mission-packs');
  await upload(example);
  await see(desk, 'The Harbour War');
}, 180_000);
