import { textLists } from '../../libs/army-lists/src/testing';
import { publish, startWardens, wardens } from './catalogues-support';
import { useRosters } from './support';

const { newLeague } = useRosters();
const list = Buffer.from(textLists.app);

describe.each([
  ['with', true],
  ['without', false],
])('%s a catalogue', (_, hasCatalogue) => {
  it('shows the differences, and each is settled by what it offers', async () => {
    const { league, owner, ada, bram } = await newLeague();
    if (hasCatalogue) await publish(owner, league.path, wardens());
    const { force, cards, add, buy, books } = await startWardens(ada, league.path);
    await add('Ysolde', 'Warden Captain', 85, { keywords: ['CHARACTER'] });
    const squad = await add('First', 'Warden Squad', 60, { models: 5, weapons: ['Flare rifle', 'Long knife'] });
    await add('Old Glow', 'Beacon Tank', 150, { weapons: ['Beacon cannon', 'Side lance'] });
    await add('Shambler', 'Bog Shambler', 33);
    await owner.post(`${cards}/grants`, { unitId: squad, xp: 4, reason: 'Painted.' });
    const compare = async () => (await ada.post(`${force}/imports/compare`, list)).units;
    const kinds = async () =>
      (await compare()).map(({ name, differences }: any) => [name, ...differences.map(({ kind }: any) => kind)]);

    expect((await bram.refused('post', `${force}/imports/compare`, list)).status).toBe(403);
    expect(await kinds()).toEqual([
      ['Ysolde', 'enhanced'],
      ['First', 'grown'],
      ['Marsh Riders', 'new'],
      ['Old Glow', 'rearmed'],
      ['Shambler', 'gone'],
    ]);
    for (const { order, add: unit } of (await compare()).flatMap(({ differences }: any) => differences)) {
      if (order) await buy(order);
      if (unit) await ada.post(`${force}/units`, unit);
    }
    expect(await kinds()).toEqual([['Ysolde'], ['First'], ['Marsh Riders'], ['Old Glow'], ['Shambler', 'gone']]);
    expect(await books()).toMatchObject({ points: [100, 120, 150, 33, 65], rp: 2 });
    expect((await ada.get(cards)).cards[1]).toMatchObject({ unitId: squad, models: 10, xp: 4 });
  });
});

it('pairs twins by their size, and offers a new price and more supply', async () => {
  const { league, ada } = await newLeague();
  const { force, add } = await startWardens(ada, league.path);
  await add('Few', 'Warden Squad', 60, { models: 5 });
  await add('Many', 'Warden Squad', 110, { models: 10 });
  const dear = Buffer.from(textLists.app.replace('(150 Points)', '(900 Points)'));
  const { units, supply } = await ada.post(`${force}/imports/compare`, dear);
  expect(units[1]).toMatchObject({ name: 'Many', differences: [{ kind: 'repriced', points: 120 }] });
  expect(units.at(-1)).toMatchObject({ name: 'Few', differences: [{ kind: 'gone' }] });
  expect(supply).toEqual({ supplyLimit: 1000, supplyNeeded: 1185, requisition: 'increase-supply-limit' });
});
