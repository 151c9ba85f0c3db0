import { PHONE, useBrowser } from '../support/browser';
import { useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

it('resolves Horus Heresy and measures for a stranger, by API', async () => {
  const stranger = warledger.stranger();
  const weapon = { kind: 'ranged', count: 10, attacks: 2, skill: 4, strength: 4, damage: 1 };
  const attack = { weapons: [weapon], target: { models: 10, toughness: 4, save: 3 } };
  const platform = { ...(await stranger.post('/heresy/attacks', { attack })).offer, nonce: 'mine' };
  const { proof, ...rolled } = await stranger.post('/heresy/attacks', { attack, roll: 'rest', platform });
  expect(proof).toMatchObject({ commitment: platform.commitment, dice: rolled.throws.flat() });
  expect(rolled.throws[0]).toHaveLength(20);
  expect(await stranger.post('/heresy/attacks', { attack, throws: rolled.throws })).toEqual(rolled);
  expect((await stranger.post('/heresy/attacks', { attack, roll: 'next', platform })).throws).toHaveLength(1);
  expect(await stranger.refused('post', '/heresy/attacks', { attack, throws: [[7]] })).toMatchObject({ status: 400 });
  const order = { to: 'charge', unit: { statuses: ['Pinned'] } };
  expect(await stranger.refused('post', '/heresy/orders', { order })).toMatchObject({
    status: 422,
    code: 'order-barred',
  });
  expect((await stranger.get('/packs/heresy-3e')).bestAp).toBe(2);

  const base = { shape: 'oval', length: 170, width: 105 };
  const models = Array.from({ length: 100 }, (_, at) => ({ x: at / 50, y: 0, facing: at }));
  const units = [...'abcdef'].map((name) => ({ name, side: name, base, models }));
  const full = await stranger.post('/measurements', { edition: '40k-10', units: units.slice(1) });
  expect(full.units[0].engagement.with).toEqual([...'cdef']);
  expect(await stranger.refused('post', '/measurements', { edition: '40k-10', units })).toMatchObject({
    code: 'over-limit',
  });
});

it('takes a player from Heresy odds to typed dice and the tape', async () => {
  const phone = await openTab({ width: PHONE });
  await phone.goto('/odds');
  await phone.getByText('Horus Heresy').click();
  await phone.getByText('6.7 wounds, 2.2 unsaved').waitFor();
  await phone.inspect('heresy-odds');

  await phone.getByRole('link', { name: 'Heresy dice' }).click();
  const panel = phone.getByRole('tabpanel');
  await panel.getByLabel('How many').fill('2');
  await panel.getByText('Type 4 dice.').waitFor();
  for (const [step, dice] of [
    ['Hit Tests', '3 4 6 2'],
    ['Wound Tests', '456'],
    ['Armour Saves', '1,2,2'],
    ['Leadership Check', '4+4'],
  ]) {
    await panel.getByLabel(step).fill(dice);
    await panel.getByRole('button', { name: 'Enter' }).click();
  }
  await panel.getByText('has 7 models left, after losing 3 wounds. It is Routed.').waitFor();
  await phone.inspect('heresy-attack');

  await panel.getByText('Special rules: none').click();
  await panel.getByText('Blast', { exact: true }).click();
  await panel.getByLabel('Overload').selectOption('1');
  await panel.getByText('Models that may misfire').waitFor();
  const enter = async (step: string, dice: string) => {
    await panel.getByLabel(step).fill(dice);
    await panel.getByRole('button', { name: 'Enter' }).click();
  };
  await enter('Hit Tests', '1 2 2 3');
  await enter('Bolter: scatter', '1');
  await enter('Wound Tests', '6 1 1 1');
  await panel.getByLabel('Armour Saves').waitFor();
  await panel.getByRole('button', { name: 'Undo' }).click();
  await enter('Wound Tests', '1 1 1 1');
  await enter('misfiring: Wound Tests', '4');
  await enter('Armour Saves', '2');
  await panel.getByText('After 1 misfire, the firing unit has 9 models left').waitFor();
  await phone.inspect('heresy-misfire');

  await phone.getByRole('tab', { name: 'Check' }).click();
  await panel.getByRole('button', { name: 'Roll the rest' }).click();
  await panel.getByText('The unit has 10 models left').waitFor();
  await panel.getByText('were checked in this browser').click();
  await phone.inspect('heresy-check');
  await phone.getByRole('tab', { name: 'Combat' }).click();
  await panel.getByText('Step 1').waitFor();
  await phone.getByRole('tab', { name: 'Orders' }).click();
  await panel.getByText('It may charge.').waitFor();

  const laptop = await openTab({ dark: true });
  await laptop.goto('/measuring');
  await laptop.getByText('The well: Ash controls it').waitFor();
  const model = (name: string) => laptop.getByRole('button', { name });
  await model('Infantry, model 1').dragTo(model('Tank, model 1'), { targetPosition: { x: 5, y: 5 }, force: true });
  await laptop.getByText('Out of coherency').waitFor();
  await laptop.getByText('Engaged with Tank').waitFor();
  await laptop.getByText('It cannot be set up here').waitFor();
  await laptop.getByText('Paste or edit the table').click();
  const pasted = laptop.getByLabel('The table, as the API takes it');
  const unit = (name: string, x: number, more = {}) => ({
    name,
    side: 'Ash',
    base: { shape: 'round', length: 25.4 },
    models: [{ x, y: 5 }],
    ...more,
  });
  const units = [unit('Truck', 5), unit('Squad', 9, { setUp: 'disembark', transport: 'Truck' })];
  await pasted.fill(JSON.stringify({ edition: '10th', units }));
  await laptop.getByText('edition must be "40k-10"').waitFor();
  expect(laptop.faults.splice(0)).toEqual([expect.stringContaining('400')]);
  await pasted.fill(JSON.stringify({ edition: '40k-10', units }));
  await laptop.getByText('Part of model 1 is 4" away').waitFor();
  await laptop.inspect('measuring');
});
