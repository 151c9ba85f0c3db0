import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';
import { useWarledger, type User } from '../support/warledger';
import { button, choose, leagueOfTwo, region, score } from './battles-support';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);
let people: User[];
beforeAll(async () => {
  people = await Promise.all(['Olive', 'Ana', 'Ben'].map((name) => warledger.signUp(name)));
});

const BATTLE = /\/battles\/battle_\w+$/;
const TEN = 'Overlord Warriors Immortals Lychguard Deathmarks Wraiths Scarabs Destroyers Praetorians Stalker'.split(
  ' ',
);

/** The page counts for itself. A native menu, whose taps the page cannot see, takes one to open and one to choose. */
const COUNT_TAPS = `
  window.taps = 0;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.taps++, true);
  addEventListener('change', ({ target }) => target.tagName === 'SELECT' && (window.taps += 2), true);`;

/** Takes out the browser's complaints about a connection that the test cut, and leaves any other. */
function forgiveConnection(tab: Tab) {
  const others = tab.faults.filter((fault) => !/net::ERR_|status of 4(09|22).*\/battles$/.test(fault));
  tab.faults.splice(0, Infinity, ...others);
}

it('reports ten units, five kills and four casualties in at most 25 taps, and one submission applies it all', async () => {
  const [olive, ana] = people;
  const { home, host, grant, startForce, battles } = await leagueOfTwo(people, TEN);
  await startForce(olive, 'Cinder Watch', ['Warden']);
  await grant(host.forceId, { unitId: host.ids[0], xp: 2 });
  const tab = await openTab({ width: PHONE, as: ana });
  await tab.addInitScript(COUNT_TAPS);
  await tab.goto(home);

  await tab.getByRole('link', { name: 'Report a battle' }).tap();
  await tab.getByLabel('Opponent', { exact: true }).selectOption({ label: 'Brass Court (Ben)' });
  for (const [force, vp] of [
    ['Ashen Host', '72'],
    ['Brass Court', '55'],
  ]) {
    await tab.getByLabel(`VP of ${force}`).tap();
    await tab.keyboard.type(vp);
  }
  for (const unit of ['Immortals', 'Immortals', 'Immortals', 'Overlord', 'Wraiths']) {
    await button(tab, `More kills by ${unit}`).tap();
  }
  for (const unit of TEN.slice(6)) await button(tab, `${unit} was destroyed`).tap();
  await button(tab, 'Roll 4 tests for me').tap();
  await tab.getByText('rolled by Warledger').nth(3).waitFor();
  const scars = await button(tab, 'Fatigued').all();
  for (const scar of scars) await scar.tap();
  await region(tab, 'Marked for Greatness').getByRole('button', { name: 'Overlord' }).tap();
  await region(tab, 'What each unit gains').getByText('Now Blooded').waitFor();
  await tab.inspect('report');
  expect((await host.cards()).battles).toBe(0);
  await button(tab, 'Send the report').tap();
  await tab.waitForURL(`**/forces/${host.forceId}/honours`);

  // Each failed test takes a tap, so the limit must hold even when all four fail.
  const taps = Number(await tab.evaluate('window.taps'));
  expect(taps - scars.length + 4).toBeLessThanOrEqual(25);
  expect(taps).toBeGreaterThan(15);
  const { cards, rp } = await host.cards();
  // 1 XP for taking part, 1 for a third kill, and 3 for the mark on top of the 2 granted.
  expect(cards.map((card) => card.xp)).toEqual([6, 1, 2, 1, 1, 1, 1, 1, 1, 1]);
  expect(cards.map((card) => card.tallies.kills)).toEqual([1, 0, 3, 0, 0, 1, 0, 0, 0, 0]);
  expect(cards.map((card) => card.tallies.survived)).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 0, 0]);
  expect(cards.flatMap((card) => card.scars)).toEqual(scars.map(() => 'Fatigued'));
  expect(rp).toBe(6);

  const [{ battleId }] = await battles();
  await tab.goto(`${home}/battles/${battleId}`);
  await tab.getByText("Warledger's dice and their proofs").click();
  await tab.getByText('The proof holds').nth(3).waitFor();
  await region(tab, 'Ashen Host').getByText('Now Blooded').waitFor();
  expect(await tab.getByRole('link', { name: 'Print this army' }).getAttribute('href')).toBe(
    `${home}/forces/${host.forceId}/print?units=${host.ids.join()}`,
  );
  await tab.inspect('battle-reported');
});

it('keeps a draft through a reload and a dead connection, and remembers the army', async () => {
  const { home, host, battles } = await leagueOfTwo(people, ['Overlord', 'Warriors', 'Wraiths']);
  const tab = await openTab({ width: PHONE, as: people[1], dark: true });
  await tab.goto(`${home}/battles/new`);
  await score(tab, 40, 45);
  await tab.getByRole('checkbox', { name: /^Wraiths/ }).uncheck();
  await button(tab, 'Warriors was destroyed').click();
  await button(tab, 'Send the report').click();
  await tab.getByRole('alert').getByText('Warriors was destroyed, so it needs an Out of Action roll').waitFor();
  await tab.reload();
  await choose(tab, 'Test of Warriors', '1');

  await tab.context().setOffline(true);
  await button(tab, 'Disgraced').click();
  await button(tab, 'Send the report').click();
  await tab.getByText('Warledger cannot be reached').waitFor();
  await tab.inspect('report-offline');
  await button(tab, 'More kills by Overlord').click();
  expect(await battles()).toEqual([]);
  await tab.context().setOffline(false);
  await tab.reload();
  await button(tab, 'Send the report').click();
  await tab.waitForURL(BATTLE);

  expect(await battles()).toMatchObject([{ forces: [{ vp: 40 }, { vp: 45 }] }]);
  expect((await host.cards()).cards).toMatchObject([
    { xp: 1, tallies: { kills: 1 } },
    { xp: 1, scars: ['Disgraced'] },
    { xp: 0 },
  ]);
  await tab.goto(`${home}/battles/new`);
  await tab.getByText('2 units · 200 of 1000 points').waitFor();
  expect(await tab.getByLabel('VP of Ashen Host').inputValue()).toBe('');
  forgiveConnection(tab);
});

it.each([
  ['as it was', false],
  ['after an edit', true],
])(
  'counts a report once when its answer is lost and it is sent again %s',
  async (_, edits) => {
    const { home, host, battles } = await leagueOfTwo(people);
    const tab = await openTab({ width: PHONE, as: people[1] });
    await tab.goto(`${home}/battles/new`);
    await score(tab, 60, 50);
    await button(tab, 'Warriors was destroyed').click();
    await choose(tab, 'Test of Warriors', '1');
    await button(tab, 'Fatigued').click();
    await tab.route('**/api/v1/leagues/*/battles', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await button(tab, 'Send the report').click();
    await tab.getByText('Warledger cannot be reached').waitFor();
    await tab.unrouteAll();
    await tab.reload();

    if (edits) await button(tab, 'More kills by Overlord').click();
    await button(tab, 'Send the report').click();
    if (edits) {
      await tab.getByText('an earlier version may be the one that counted').waitFor();
      await tab.inspect('report-arrived');
    } else await tab.waitForURL(BATTLE);

    expect(await battles()).toHaveLength(1);
    expect(await host.cards()).toMatchObject({
      battles: 1,
      cards: [{ xp: 1, tallies: { kills: 0 } }, { scars: ['Fatigued'] }],
    });
    forgiveConnection(tab);
  },
  120_000,
);

it("lets an organiser report both sides for a player without an account, by the league's rules", async () => {
  const [olive] = people;
  const policies = { scarSelection: 'roll-two-keep-one', paintedXp: 1 };
  const { home, path, court, startForce, battles } = await leagueOfTwo(people, undefined, policies);
  const { id: dara } = await olive.post(`${path}/members`, { name: 'Dara' });
  const watch = await startForce(olive, 'Cinder Watch', ['Warden', 'Guard'], dara);
  const tab = await openTab({ width: LAPTOP, as: olive });
  await tab.goto(`${home}/battles/new`);
  await tab.getByLabel('Force', { exact: true }).selectOption({ label: 'Cinder Watch (Dara)' });
  await tab.getByLabel('Opponent', { exact: true }).selectOption({ label: 'Brass Court (Ben)' });
  await score(tab, 80, 20);
  await tab.getByLabel('Report both sides').check();
  await tab.getByText('Mission, time played and more').click();
  await tab.getByLabel('Mission', { exact: true }).selectOption('Bio-sample Acquisition');
  await choose(tab, 'Units that gain it', 'Warden');
  await button(tab, 'All are painted').click();
  await button(tab, 'More kills by Warden').click();
  await button(tab, 'Guard was destroyed').click();
  await choose(tab, 'Test of Guard', '1');
  for (const face of ['1', '3']) await choose(tab, 'Scar die of Guard', face);
  await choose(tab, 'The scar that Guard keeps', 'Fatigued');
  await tab.getByText('Warlord, Leaders and other details').click();
  await tab.getByLabel('Warden leads').selectOption('Guard');
  await button(tab, 'More Melee kills of Warden').click();
  await tab.inspect('report-organiser');
  await choose(tab, 'The side on show', 'Brass Court');
  await choose(tab, 'Unit to mark', 'Sentinels');
  await button(tab, 'Send the report').click();
  await tab.waitForURL(BATTLE);
  await region(tab, 'Cinder Watch').getByText('+4 XP').waitFor();
  await tab.inspect('battle-confirmed');

  expect(await battles()).toMatchObject([{ status: 'confirmed' }]);
  // 1 XP for taking part, 1 for paint, and 2 from the mission.
  expect((await watch.cards()).cards).toMatchObject([
    { xp: 4, tallies: { meleeKills: 1 } },
    { xp: 2, scars: ['Fatigued'] },
  ]);
  expect((await court.cards()).cards).toMatchObject([{ xp: 1 }, { xp: 4 }]);
});
