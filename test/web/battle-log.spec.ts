import { PHONE, useBrowser, type Tab } from '../support/browser';
import { useWarledger } from '../support/warledger';
import { button, choose, leagueOfTwo, region } from './battles-support';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

const unit = (tab: Tab, name: string) => tab.getByRole('group', { name, exact: true });
const order = (tab: Tab, name: string, what: string) =>
  unit(tab, name).getByRole('button', { name: what, exact: true }).click();
const confirm = async (tab: Tab, name: string) => {
  await tab.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
};
async function throws(tab: Tab, asked: string, ...dice: number[]) {
  await tab.getByRole('status').filter({ hasText: asked }).waitFor();
  for (const die of dice) await choose(tab, 'Dice rolled at the table', String(die));
}
async function advance(tab: Tab, ...phases: string[]) {
  for (const phase of phases) await button(tab, `On to ${phase}`).click();
  await tab.getByRole('heading', { name: `${phases.at(-1)} phase` }).waitFor();
}

it('plays a round on two phones, replays to the same state and fills in the report', async () => {
  const people = await Promise.all(['Olive', 'Ana', 'Ben'].map((name) => warledger.signUp(name)));
  const { path, home, host, court } = await leagueOfTwo(people);
  const forces = [{ forceId: host.forceId }, { forceId: court.forceId }];
  const { id } = await people[1].post(`${path}/battles`, { size: 'incursion', forces });
  const [page, log] = [`${home}/battles/${id}`, `${path}/battles/${id}/log`];
  const [ana, ben] = await Promise.all([1, 2].map((index) => openTab({ width: PHONE, as: people[index] })));

  await ana.goto(page);
  await ana.getByRole('link', { name: 'Keep a battle log' }).click();
  await button(ana, 'Open the log').click();
  await button(ana, 'Field the army').click();
  await ana.getByText(/^Warriors: /).click();
  await ana.getByLabel('Models', { exact: true }).fill('3');
  await ana.getByLabel('How many').fill('3');
  await ana.inspect('battle-log-army');
  await confirm(ana, 'Field these units');
  const sword = { name: 'Sword', kind: 'melee', attacks: 2, skill: 3, strength: 4, ap: 0, damage: 1 };
  const units = ['Regent', 'Sentinels'].map((name, index) => ({
    ...{ key: name, name, unitId: court.ids[index], leadership: 6, weapons: [sword] },
    groups: [{ models: index + 1, toughness: 4, wounds: index ? 1 : 5, save: 3 }],
  }));
  await people[2].post(`${log}/entries`, { action: { type: 'field', units } });
  await ben.goto(`${page}/log`);
  await button(ben, 'Ashen Host goes first').click();

  await button(ana, 'Begin round 1').click();
  await advance(ana, 'Movement', 'Shooting');
  await order(ana, 'Warriors', 'Shoot');
  await choose(ana, 'Target', 'Sentinels');
  await confirm(ana, 'Attack');
  await throws(ana, 'Hit rolls (3+)', 6, 3, 1);
  await ana.getByText('Command Re-roll', { exact: true }).click();
  await choose(ana, 'Which roll', '1 miss');
  await ana.getByRole('group', { name: 'Dice rolled at the table' }).last().getByRole('button', { name: '4' }).click();
  await throws(ana, 'Wound rolls (4+). Roll 3 dice', 4, 5, 2);
  await ben.getByRole('img', { name: '1 Command re-rolled to 4 hit' }).waitFor();
  await ben.getByRole('status').filter({ hasText: 'Saves' }).waitFor();
  await ben.inspect('battle-log-saves');
  await throws(ben, 'Saves', 1, 2);
  await button(ben, 'Let the dice stand').click();
  await unit(ana, 'Sentinels').getByText('Destroyed').waitFor();

  await advance(ana, 'Charge');
  await region(ana, 'What happened').getByText('the Charge phase').waitFor();
  await ana
    .getByRole('button', { name: /^Entry/ })
    .first()
    .click();
  await ana.getByRole('dialog').getByText('the Charge phase').waitFor();
  await confirm(ana, 'Ask to undo from here');
  await ben.getByRole('status').filter({ hasText: 'asks to undo' }).getByText('the Charge phase').waitFor();
  await button(ben, 'Agree').click();
  await advance(ana, 'Charge', 'Fight');
  await button(ana, 'End the turn').click();

  await advance(ben, 'Movement', 'Shooting', 'Charge');
  await order(ben, 'Regent', 'Charge');
  await choose(ben, 'Target', 'Warriors');
  await confirm(ben, 'Declare the charge');
  await throws(ben, 'charge at Warriors', 3, 4);
  await unit(ben, 'Regent').getByText('Fights First').waitFor();
  await advance(ben, 'Fight');
  await order(ben, 'Regent', 'Fight');
  await choose(ben, 'Target', 'Overlord');
  await confirm(ben, 'Attack');
  await button(ben, 'Roll to the end').click();
  await region(ana, 'What happened').getByText('Warledger rolls.').waitFor();
  // A failed save waits for Ana, who has the CP to re-roll it.
  if ((await people[1].get(log)).log.roll) await button(ana, 'Let the dice stand').click();
  await button(ben, 'End the turn').click();
  for (const tab of [ana, ben]) await tab.getByRole('heading', { name: 'Round 2: Command phase' }).waitFor();
  await ana.inspect('battle-log');

  const table = (tab: Tab) =>
    Promise.all(
      ['Overlord', 'Warriors', 'Regent', 'Sentinels'].map((name) => unit(tab, name).locator('p').allInnerTexts()),
    );
  const live = await table(ana);
  expect(await table(ben)).toEqual(live);
  expect(await ben.getByLabel(/^CP of/).allInnerTexts()).toEqual(['2 CP', '3 CP']);
  const { log: then } = await people[1].get(log);
  const [{ number }] = (await people[1].get(`${path}/timeline?battle=${id}&limit=1`)).entries;
  await people[2].post(`${log}/entries`, { action: { type: 'losses', unit: 'Regent', wounds: 2 } });
  await unit(ben, 'Regent').getByText('3 of 5 wounds').waitFor();
  expect((await people[1].get(`${log}?at=${number}`)).log).toEqual(then);
  await ben.goto(`${page}/log?at=${number}`);
  await unit(ben, 'Regent').getByText('5 of 5 wounds').waitFor();
  expect(await table(ben)).toEqual(live);

  const rolled = (await people[1].get(`${log}/entries`)).entries.find(({ proved }: any) => proved).entry;
  await button(ben, `Dice ${rolled}`).click();
  await ben.getByText('Checked in this browser').waitFor();
  await ben.inspect('battle-log-trace');

  await ana.goto(`${page}/report`);
  await ana.getByRole('status', { name: 'kills by Warriors' }).getByText('1').waitFor();

  // A battle that is scored by one edition's missions is offered that edition's rules.
  const { id: battleId } = await people[1].post(`${path}/battles`, { size: 'incursion', forces });
  await people[1].post(`${path}/scorecards`, { battleId, pack: 'matched-11e' });
  await ana.goto(`${home}/battles/${battleId}/log`);
  await ana.getByRole('button', { name: '11th edition', pressed: true }).waitFor();
  await button(ana, 'More starting CP of Brass Court').click({ clickCount: 2 });
  await ana.inspect('battle-log-opening');
  await button(ana, 'Open the log').click();
  await button(ana, 'Open the log').waitFor({ state: 'detached' });
  expect((await people[1].get(`${path}/battles/${battleId}/log`)).log.players).toMatchObject([{ cp: 0 }, { cp: 2 }]);
});

/** An organiser who acts for both sides, at the first Command phase of a log kept under these rules. */
async function refereeing(pack: string, ours: object[], theirs: object[]) {
  const people = await Promise.all(['Olive', 'Ana', 'Ben'].map((name) => warledger.signUp(name)));
  const { path, home, host, court } = await leagueOfTwo(people);
  const forces = [{ forceId: host.forceId }, { forceId: court.forceId }];
  const { id } = await people[1].post(`${path}/battles`, { size: 'incursion', forces });
  const log = `${path}/battles/${id}/log`;
  await people[1].post(log, { pack, startingCp: 1 });
  await people[1].post(`${log}/entries`, { action: { type: 'field', units: ours } });
  await people[2].post(`${log}/entries`, { action: { type: 'field', units: theirs } });
  const tab = await openTab({ width: PHONE, as: people[0] });
  await tab.goto(`${home}/battles/${id}/log`);
  await button(tab, 'Ashen Host goes first').click();
  await button(tab, 'Begin round 1').click();
  return tab;
}
const squad = (name: string, models: number, more: object = {}) => ({
  ...{ key: name, name, leadership: 7, groups: [{ models, toughness: 4, wounds: 1, save: 3 }] },
  ...more,
});

it('takes a squad out of its Transport and through a Stratagem in 11th edition', async () => {
  const ours = [
    squad('Ark', 1, { capacity: 10 }),
    squad('Sappers', 5, { aboard: 'Ark', keywords: ['GRENADES'] }),
    squad('Breachers', 3, { aboard: 'Ark' }),
  ];
  const tab = await refereeing('core-11e', ours, [squad('Sentinels', 4)]);
  await unit(tab, 'Sappers').getByText('In Ark').waitFor();
  await advance(tab, 'Movement');
  await order(tab, 'Breachers', 'Combat Disembark');
  // A hazard roll for each model, and a 1 or 2 is a mortal wound.
  await throws(tab, 'hazard', 3, 4, 6);
  await unit(tab, 'Breachers').getByText('Battle-shocked').waitFor();
  await order(tab, 'Sappers', 'Disembark');
  await order(tab, 'Sappers', 'Move');
  await order(tab, 'Sappers', 'Embark in Ark');
  await tab.getByText('A unit cannot disembark and embark in one phase.').waitFor();
  expect(tab.faults.splice(0)).toEqual([expect.stringContaining('422')]);

  await advance(tab, 'Shooting');
  await button(tab, 'Stratagem').click();
  await choose(tab, 'Which', 'Explosives (1CP)');
  await choose(tab, 'Your unit', 'Sappers');
  await tab.inspect('battle-log-stratagem');
  await confirm(tab, 'Spend 1CP');
  // Each 4+ of six dice is a mortal wound.
  await throws(tab, 'Explosives', 1, 2, 3, 3, 4, 6);
  await unit(tab, 'Sentinels').getByText('2 of 4 models').waitFor();
  expect(await tab.getByLabel(/^CP of/).allInnerTexts()).toEqual(['1 CP', '2 CP']);

  await advance(tab, 'Charge', 'Fight');
  await button(tab, 'End the turn').click();
  await choose(tab, 'Acting for', 'Brass Court');
  // In this edition a unit tests at half strength, and not only below it.
  await order(tab, 'Sentinels', 'Battle-shock test');
  await throws(tab, 'Battle-shock', 2, 4);
  await unit(tab, 'Sentinels').getByText('Battle-shocked').waitFor();
  await tab.inspect('battle-log-11e');
});

it('plays a Psychic phase and a Morale test in 9th edition', async () => {
  const psyker = { keywords: ['PSYKER'] };
  const tab = await refereeing('core-9e', [squad('Seer', 1, psyker)], [squad('Coven', 6, psyker)]);
  await advance(tab, 'Movement', 'Psychic');
  await order(tab, 'Seer', 'Psychic test');
  await confirm(tab, 'Take the test');
  await throws(tab, 'Smite', 3, 4);
  await button(tab, 'Let the dice stand').click();
  await choose(tab, 'Acting for', 'Brass Court');
  await order(tab, 'Coven', 'Deny the Witch');
  await throws(tab, 'Deny', 2, 5);
  await button(tab, 'Let the dice stand').click();
  await region(tab, 'What happened').getByText('does not deny Smite').waitFor();

  await order(tab, 'Coven', 'Other');
  await button(tab, 'More models').click({ clickCount: 2 });
  await confirm(tab, 'Record');
  await choose(tab, 'Acting for', 'Ashen Host');
  await advance(tab, 'Shooting');
  await tab.getByText('resolve attacks at the table').waitFor();
  await advance(tab, 'Charge', 'Fight', 'Morale');
  await choose(tab, 'Acting for', 'Brass Court');
  // A 6 and two losses exceed Leadership 7, so one model flees. So does each of the other three that rolls a 1.
  await order(tab, 'Coven', 'Morale test');
  await throws(tab, 'Morale', 6);
  await throws(tab, 'Attrition', 1, 4, 5);
  await unit(tab, 'Coven').getByText('2 of 6 models').waitFor();
  await tab.inspect('battle-log-9e');
});
