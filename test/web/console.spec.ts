import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { table, useLeagues } from '../battle-resolution/support';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';
import { foundLeague } from '../support/warledger';

const { warledger, league } = useLeagues();
const openTab = useBrowser(() => warledger.host.url);

const EXAMPLE = join(__dirname, '../../docs/examples/house-rules.yaml');

const press = (tab: Tab, name: string) => tab.getByRole('button', { name, exact: true }).click();
const see = (tab: Tab, text: string | RegExp) => tab.getByText(text).first().waitFor();

async function submit(tab: Tab, name: string) {
  await tab.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
}

async function download(tab: Tab, name: string) {
  const [file] = await Promise.all([tab.waitForEvent('download'), tab.getByText(name, { exact: true }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Inspects the screen on a phone as well. */
async function inspect(tab: Tab, name: string) {
  await tab.inspect(name);
  await tab.setViewportSize({ width: PHONE, height: 844 });
  await tab.inspect(`${name}-phone`);
  await tab.setViewportSize({ width: LAPTOP, height: 800 });
}

it('invites with one click, admits in bulk, and manages members', async () => {
  const [owner, ...others] = await Promise.all(['Olive', 'Dara', 'Emil'].map((name) => warledger.signUp(name)));
  const { slug, path } = await foundLeague(owner, { approveMembers: true });
  const tab = await openTab({ as: owner });
  // As over plain HTTP.
  await tab.addInitScript(`delete Navigator.prototype.clipboard`);
  await tab.goto(`/leagues/${slug}/console/members`);
  await press(tab, 'Invite players');
  await press(tab, 'Copy link');
  await see(tab, 'Copied.');
  const token = (await tab.getByLabel('Invitation link').inputValue()).split('/join/')[1];
  for (const user of others) await user.post(`/invitations/${token}/accept`);
  await tab.getByLabel('Everyone (2)').check();
  await inspect(tab, 'members');
  await press(tab, 'Approve 2');

  await press(tab, 'Add a player');
  await tab.getByRole('textbox', { name: 'Name' }).fill('Fenn');
  await submit(tab, 'Add the player');
  await press(tab, 'Manage Fenn');
  await press(tab, 'Link to claim their history');
  await press(tab, 'Make the link');
  const claim = await tab.getByRole('dialog').getByLabel('Invitation link').inputValue();
  expect(await owner.get(`/invitations/${claim.split('/join/')[1]}`)).toMatchObject({ claims: 'Fenn' });
  await submit(tab, 'Close');
  await tab.getByRole('listitem').filter({ hasText: 'For players' }).getByRole('button', { name: 'Revoke' }).click();
  await submit(tab, 'Revoke');
  expect((await owner.get(`${path}/invitations`)).invitations).toMatchObject([{ memberId: expect.any(String) }]);
  await see(tab, 'For Fenn to claim their history');
  await (await warledger.signUp('Fenn')).post(`/invitations/${claim.split('/join/')[1]}/accept`);
  await tab.getByText('For Fenn to claim their history').waitFor({ state: 'detached' });

  await press(tab, 'Manage Emil');
  await tab.inspect('member');
  await press(tab, 'Remove…');
  await submit(tab, 'Remove from the league');
  await press(tab, 'Manage Dara');
  await press(tab, 'Hand over the league…');
  await submit(tab, 'Hand over the league');
  const { members } = await owner.get(`${path}/members`);
  const places = members.map(({ name, role, left }: any) => `${name} ${left ? 'left' : role}`);
  expect(places.sort()).toEqual(['Dara owner', 'Emil left', 'Fenn player', 'Olive organiser']);

  await tab.setViewportSize({ width: PHONE, height: 844 });
  await tab.getByLabel('Console screen').selectOption('Pacing');
  await tab.getByRole('heading', { name: 'Pacing' }).waitFor();
});

it('voids a disputed battle after a fresh preview', async () => {
  const { path, organiser, ana, ben, a, b, claim, scores, cards, grant } = await league();
  const { at } = await claim({ captain: { kills: 3 }, squad: { destroyed: true, outOfAction: table(4) } });
  const supply = { requisition: 'increase-supply-limit' };
  for (let spent = 0; spent < 6; spent++) await ana.post(`${path}/cards/${a.forceId}/requisitions`, supply);
  await ben.post(`${at}/dispute`, { statement: 'The score is the wrong way round.', scores: scores(55, 60) });
  await ana.post(`${at}/statements`, { statement: 'I held the centre in round five.' });
  const tab = await openTab({ as: organiser });
  await tab.goto(`/leagues/${(await ana.get(path)).slug}/console`);
  await see(tab, /Ben has yet to/);
  const idle = tab.getByRole('region', { name: 'Idle' }).getByRole('listitem');
  await idle.first().waitFor();
  expect(await idle.allTextContents()).toEqual([expect.stringMatching(/^Cleo/), expect.stringMatching(/^Olive/)]);
  await tab.getByLabel('Tell the league').fill('Round two begins on Friday.');
  await press(tab, 'Announce');
  await press(tab, 'Hide');
  await see(tab, 'Show again');
  await inspect(tab, 'desk');
  await tab.getByRole('link', { name: 'Disputes to rule on' }).click();
  await see(tab, 'Answered');
  await inspect(tab, 'disputes');
  await tab.getByRole('link', { name: 'Rule on it' }).click();

  await tab.getByRole('radio', { name: 'Void' }).check();
  await press(tab, 'Preview the consequences');
  await tab.getByRole('radio', { name: 'Let stand' }).click();
  await see(tab, 'Ashen Host would owe 1 RP.');
  await tab.getByLabel('Reason').fill('Neither side kept score.');
  await inspect(tab, 'ruling');
  await grant(b, { rp: 1 });
  await press(tab, 'Void the battle');
  await see(tab, 'The preview above is now up to date.');
  expect(tab.faults.splice(0)).toEqual([expect.stringContaining('409')]);
  expect((await ana.get(at)).rulings).toEqual([]);
  await press(tab, 'Void the battle');
  await see(tab, 'The ruling is made');
  expect(await cards(a)).toMatchObject({ rp: -1, supplyLimit: 2200, battles: 0 });
});

it('reverses a ruling, and amends the score and a report', async () => {
  const { path, organiser, ana, a, conclude, rule, card } = await league();
  const { battleId, at } = await conclude({ captain: { kills: 3 } });
  await rule({ battleId, verdict: 'voided' });
  const tab = await openTab({ as: organiser });
  await tab.goto(`/leagues/${(await ana.get(path)).slug}/battles/${battleId}/ruling`);
  await tab.getByRole('radio', { name: 'Reverse' }).check();
  await press(tab, 'Preview the consequences');
  await tab.getByLabel('Reason').fill('The score sheet turned up.');
  await press(tab, 'Reverse the ruling');
  await see(tab, 'The ruling is made');
  await tab.getByRole('radio', { name: 'Amend' }).check();
  await tab.getByLabel('VP of Ashen Host').fill('55');
  await tab.getByLabel('VP of Brass Court').fill('60');
  await tab.getByLabel('Change the report of Ashen Host').check();
  await press(tab, 'More kills by Captain');
  await press(tab, 'Preview the consequences');
  await tab.getByLabel('Reason').fill('As on the score sheet.');
  await inspect(tab, 'amendment');
  await press(tab, 'Amend the battle');
  await see(tab, 'The ruling is made');
  expect(await ana.get(at)).toMatchObject({ battleId, status: 'confirmed', forces: [{ vp: 55 }, { vp: 60 }] });
  expect((await card(a, a.captain)).tallies.kills).toBe(4);
});

it('sets house rules by form and by file', async () => {
  const { path, organiser, ana } = await league();
  const { slug } = await ana.get(path);
  const tab = await openTab({ as: organiser });
  await tab.goto(`/leagues/${slug}/console/house-rules`);
  await press(tab, 'Change Policies');
  await tab.getByLabel('Honour selection').selectOption('Roll two, keep one');
  await submit(tab, 'Put in the draft');
  await tab.locator('summary', { hasText: 'Requisitions' }).click();
  await press(tab, 'Add to Requisitions');
  await tab.getByRole('textbox', { name: 'Name' }).fill('Scrap Merchant');
  await tab.getByLabel('Base').fill('2');
  await tab.getByLabel('Highest').fill('1');
  await press(tab, 'Put in the draft');
  await see(tab, 'base (2) is more than max (1).');
  await tab.getByLabel('Highest').fill('');
  await tab.getByRole('spinbutton', { name: 'Supply Limit' }).fill('100');
  await inspect(tab, 'house-rule');
  await submit(tab, 'Put in the draft');
  await tab.reload();
  await see(tab, '2 changes not yet in force');
  await press(tab, 'Review');
  await see(tab, 'Requisitions: added Scrap Merchant');
  await submit(tab, 'Put in force');
  expect((await ana.get(`${path}/house-rules`)).overrides).toEqual({
    policies: { honourSelection: 'roll-two-keep-one' },
    requisitions: {
      add: [expect.objectContaining({ name: 'Scrap Merchant', price: { base: 2 }, effects: { supplyLimit: 100 } })],
    },
  });
  expect(await download(tab, 'Download')).toContain('honourSelection: roll-two-keep-one');

  const upload = tab.getByLabel('House rules file');
  await upload.setInputFiles({
    name: 'ours.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from('force:\n  startingRP: 7'),
  });
  await see(tab, 'Line 2, force.startingRP:');
  expect(tab.faults.splice(0)).toEqual([expect.stringMatching(/status of 4\d\d/)]);
  await submit(tab, 'Close');
  await upload.setInputFiles(EXAMPLE);
  await see(tab, 'Forces › Starting RP: 5 → 7');
  await tab.inspect('dry-run');
  await submit(tab, 'Put in force');
  await tab.locator('summary', { hasText: 'Battle Scars' }).click();
  await see(tab, 'Removed by house rule: Deep Scars.');
  await inspect(tab, 'house-rules');
});

it('shows a player the rules in force, and lets them rename themselves and leave', async () => {
  const { path, organiser, ana } = await league();
  const { slug } = await ana.get(path);
  await organiser.put(`${path}/house-rules`, readFileSync(EXAMPLE));
  const player = await openTab({ as: ana, dark: true });
  await player.goto(`/leagues/${slug}/console`);
  await see(player, 'Only this league’s organisers');
  await player.getByRole('link', { name: 'About', exact: true }).click();
  await player.locator('summary', { hasText: 'Agendas · house rules' }).click();
  await see(player, 'Raise the Banner');
  await press(player, 'Change my name');
  await player.getByLabel('Name in this league').fill('Ana the Bold');
  await submit(player, 'Save the name');
  await see(player, 'Ana the Bold');
  await inspect(player, 'about');
  expect(JSON.parse(await download(player, 'Download a receipt'))).toHaveProperty('signature');
  await press(player, 'Leave the league');
  await submit(player, 'Leave the league');
  await player.waitForURL('/');
  expect((await ana.get(path)).me).toBeUndefined();
});

it('approves an import, makes a grant, hands over a force and changes settings', async () => {
  const { path, organiser, ana, a, b, cards, card } = await league();
  const veterans = { name: 'Old Guard', datasheet: 'Immortals', points: 70, past: { xp: 7, scars: ['Fatigued'] } };
  await ana.post(`${path}/forces/${a.forceId}/imports`, { units: [veterans], openingBalance: { rp: 3 } });
  const tab = await openTab({ as: organiser });
  const go = (name: string) => tab.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
  await tab.goto(`/leagues/${(await ana.get(path)).slug}/console/imports`);
  await see(tab, '7 XP · Scars: Fatigued');
  await inspect(tab, 'imports');
  await press(tab, 'Approve');
  await see(tab, 'No import is waiting.');
  expect(await cards(a)).toMatchObject({ rp: 3, cards: [{}, {}, { name: 'Old Guard', xp: 7 }] });

  await go('Grants');
  await tab.getByRole('combobox', { name: 'Force' }).selectOption(a.forceId);
  await tab.getByRole('combobox', { name: 'Unit' }).selectOption('Captain');
  await tab.getByRole('spinbutton', { name: 'RP' }).fill('-4');
  await tab.getByRole('spinbutton', { name: 'XP' }).fill('2');
  await tab.getByLabel('Give an honour').selectOption('A Battle Trait');
  await tab.getByRole('combobox', { name: 'Battle Trait' }).selectOption({ index: 1 });
  await tab.getByLabel('Reason').fill('Best painted');
  await press(tab, 'Record it');
  await see(tab, '4 RP cannot be taken from Ashen Host, which has 3');
  expect(tab.faults.splice(0)).toEqual([expect.stringMatching(/status of 4\d\d/)]);
  await inspect(tab, 'grants');
  await tab.getByRole('spinbutton', { name: 'RP' }).fill('-1');
  await press(tab, 'Record it');
  await see(tab, 'Recorded.');
  expect(await card(a, a.captain)).toMatchObject({ xp: 2, honours: [{ category: 'trait' }] });

  await go('Members');
  await tab.getByLabel('Its new player').selectOption('Ben');
  await tab.getByRole('combobox', { name: 'Force' }).selectOption(a.forceId);
  await press(tab, 'Hand it over');
  await see(tab, 'The force has been handed over.');
  expect(await cards(a)).toMatchObject({ rp: 2, memberId: b.memberId });

  await go('Settings');
  await tab.getByLabel('Hold rewards').check();
  await press(tab, 'Save settings');
  await see(tab, 'Saved.');
  await press(tab, 'Turn the topic on');
  await see(tab, 'It is on. This Warledger runs without Kafka, so nothing is published until it has one.');
  await inspect(tab, 'settings');
  expect(await ana.get(path)).toMatchObject({ holdRewards: true });
  expect(await download(tab, 'Export the league')).toContain('Best painted');
});
