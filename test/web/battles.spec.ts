import { LAPTOP, PHONE, useBrowser } from '../support/browser';
import { useWarledger, type User } from '../support/warledger';
import { button, choose, leagueOfTwo, region, score } from './battles-support';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);
let people: User[];
beforeAll(async () => {
  people = await Promise.all(['Olive', 'Ana', 'Ben'].map((name) => warledger.signUp(name)));
});

/** Ana reports a 60-55 win. */
async function reported(policies?: object, warriors: object = {}) {
  const league = await leagueOfTwo(people, undefined, policies);
  const { path, home, host, court } = league;
  const report = { units: [{ unitId: host.ids[0] }, { unitId: host.ids[1], ...warriors }] };
  const forces = [
    { forceId: host.forceId, vp: 60, report },
    { forceId: court.forceId, vp: 55 },
  ];
  const { id } = await people[1].post(`${path}/battles`, { size: 'incursion', forces });
  return { ...league, battleId: id, page: `${home}/battles/${id}` };
}

it('lets the opponent vouch for the dice, confirm in one tap and go on to their own side', async () => {
  const died = { outOfAction: { value: 4, source: 'table' } };
  const { home, host, court, battles, page } = await reported({ witnessedRolls: true }, died);
  const tab = await openTab({ width: PHONE, as: people[2] });
  await tab.goto(`${home}/battles`);
  await tab.getByLabel('Whose').selectOption('Waiting for me');
  await tab.inspect('battles');
  await tab.getByRole('link', { name: /Ashen Host 60/ }).click();
  await tab.getByText('Out of Action test: 4, rolled at the table').waitFor();
  await tab.inspect('battle-to-confirm');
  await button(tab, 'I saw these dice').click();
  await tab.getByText('Dice witnessed by Ben').waitFor();

  await button(tab, 'Confirm the score').click();
  await tab.waitForURL('**/report');
  expect(await battles()).toMatchObject([{ status: 'confirmed', confirmedBy: 'opponent' }]);
  expect(await tab.getByLabel('VP of Brass Court').inputValue()).toBe('55');
  await button(tab, 'Send the report').click();
  await tab.waitForURL(page);
  expect([await host.cards(), await court.cards()]).toMatchObject([{ battles: 1, victories: 1 }, { battles: 1 }]);

  await tab.getByRole('slider').press('Home');
  await region(tab, 'Result').getByText('Awaiting confirmation').waitFor();
  expect(await button(tab, 'Confirm the score').count()).toBe(0);
  await tab.goto(`${home}/battles?of=waiting`);
  await tab.getByText('No battle matches these filters.').waitFor();
});

it('takes different scores through a dispute to a ruling, with a story that an organiser can hide', async () => {
  const [olive, ana, ben] = people;
  const { path, page, battleId } = await reported();
  const bens = await openTab({ width: PHONE, as: ben });
  await bens.goto(`${page}/report`);
  await score(bens, 65, 60);
  await bens.getByText('sending them opens a dispute').waitFor();
  await button(bens, 'Send the report').click();
  await bens.getByText('gives the score as Brass Court 65, Ashen Host 60').waitFor();
  await button(bens, 'Withdraw the dispute').click();
  await button(bens, 'Dispute').click();
  await bens.getByLabel('Your case').fill('We forgot the last round.');
  await bens.inspect('battle-dispute-form');
  await button(bens, 'Open the dispute').click();
  await bens.getByText('Waits for a ruling').waitFor();

  const anas = await openTab({ as: ana });
  await anas.goto(page);
  await button(anas, 'Answer').click();
  await anas.getByLabel('Your case').fill('Ben cannot count.');
  await button(anas, 'Send the statement').click();
  await button(anas, 'Write the story').click();
  await anas.getByLabel('How the battle went').fill('<b>Ash</b> fell all night.');
  await button(anas, 'Save the story').click();
  await region(bens, 'Story').getByText('<b>Ash</b> fell all night.').waitFor();

  const olives = await openTab({ width: LAPTOP, as: olive, dark: true });
  await olives.goto(page);
  await button(olives, 'Hide the statement').last().click();
  await button(olives, 'Hide the story').click();
  await bens.getByText('An organiser hid this story.').waitFor();
  await bens.getByText('An organiser hid this statement.').waitFor();
  expect(await bens.content()).not.toContain('cannot count');
  expect(await olives.getByRole('link', { name: 'Make a ruling' }).getAttribute('href')).toBe(`${page}/ruling`);
  const ruling = { battleId, verdict: 'voided', reason: 'Neither sheet adds up.' };
  const { token } = await olive.post(`${path}/rulings/preview`, ruling);
  await olive.post(`${path}/rulings`, { ...ruling, token });
  await region(olives, 'Rulings').getByText('Neither sheet adds up.').waitFor();
  await olives.inspect('battle-voided');
});

it('plans a battle, finds the Underdog, seals Agendas and reports what they earned', async () => {
  const [, ana, ben] = people;
  const { home, path, host, court, grant, battles } = await leagueOfTwo(people);
  for (const name of 'ABCDE') await grant(court.forceId, { unitId: court.ids[0], otherHonour: `Laurel ${name}` });
  const tab = await openTab({ width: PHONE, as: ana });
  await tab.goto(`${home}/battles/plan`);
  await button(tab, 'Plan it').waitFor();
  await tab.inspect('battle-plan');
  await button(tab, 'Plan it').click();
  await button(tab, 'Set the mission').click();
  await tab.getByLabel('Dice rolled at the table').fill('2, 6');
  await tab.inspect('battle-mission');
  await button(tab, 'Use these dice').click();
  await tab.getByText('Incursion · Kicking the Nest').waitFor();
  await button(tab, 'Muster').click();
  await tab.getByLabel('Detachment').fill('Awakened Dynasty');
  await tab.inspect('battle-muster');
  await button(tab, 'Muster this army').click();
  const battle = `${path}/battles/${(await battles())[0].battleId}`;
  await ben.put(`${battle}/muster`, { units: court.ids.map((unitId) => ({ unitId })) });
  await tab.getByText('Underdog by 5 Crusade points, with 1 Blessing.').waitFor();

  await button(tab, 'Pick Agendas').click();
  await choose(tab, /Blessing/, "What Doesn't Kill You...");
  await choose(tab, /Agendas/, 'Recover Mission Archives');
  await tab.inspect('battle-picks');
  await button(tab, 'Seal these picks').click();
  await tab.getByText('Sealed Agendas: Recover Mission Archives').waitFor();
  await ben.put(`${battle}/picks`, { agendas: ['battlefield-survivors'] });
  await tab.getByText('Agendas: Battlefield Survivors').waitFor();
  await button(tab, 'Begin the battle').click();
  await tab.getByText('Being played', { exact: true }).waitFor();
  await tab.inspect('battle-live');
  await button(tab, 'End live play').click();
  await tab.getByText('Planned', { exact: true }).waitFor();

  await tab.getByRole('link', { name: 'Report the battle' }).click();
  await score(tab, 30, 50);
  await choose(tab, 'Searched a marker', 'Warriors');
  await button(tab, 'Roll it for me').click();
  const die = Number.parseInt(await tab.getByText('rolled by Warledger').innerText());
  await tab.inspect('report-prepared');
  await button(tab, 'Send the report').click();
  await tab.getByText('Awaiting confirmation').waitFor();
  // 1 XP for taking part and 1 from the Blessing. The search gives 1 more on a 4 or 5, and 2 on a 6.
  expect((await host.cards()).cards).toMatchObject([{ xp: 2 }, { xp: [2, 2, 2, 3, 3, 4][die - 1] }]);
});

it('rolls a mission, and calls a battle off', async () => {
  const { home, battles } = await leagueOfTwo(people);
  const tab = await openTab({ as: people[1] });
  await tab.goto(`${home}/battles/plan`);
  await button(tab, 'Plan it').click();
  await button(tab, 'Set the mission').click();
  await button(tab, 'Roll the mission for me').click();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.inspect('battle-planned');
  await button(tab, 'Call it off').click();
  await button(tab, 'Call off the battle').click();
  await region(tab, 'Result').getByText('Called off').waitFor();
  expect(await battles()).toMatchObject([{ status: 'called-off', mission: expect.any(String) }]);
  await tab.getByRole('link', { name: 'Battles', exact: true }).click();
  await tab.getByLabel('Status').waitFor();
  await tab.inspect('battles');
});
