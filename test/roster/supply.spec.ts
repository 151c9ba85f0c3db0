import { useRosters } from './support';

const { newLeague } = useRosters();
const sum = (lines: any[]) => lines.reduce((total, { amount }) => total + amount, 0);

async function withSquad() {
  const setting = await newLeague();
  const { ada, cards, add } = setting;
  const squad = await add('The Unnumbered', 100, { models: 10, keywords: ['INFANTRY'], weapons: ['Gauss flayer'] });
  const buy = (requisition: string, order: object) =>
    ada.post(`${cards}/requisitions`, { requisition, unitId: squad.id, ...order });
  return { ...setting, squad, buy };
}

it('explains Supply Used and Supply Limit as lines that add up, now and at an earlier moment', async () => {
  const { owner, ada, adaId, force, cards, add, buy } = await withSquad();
  const senekh = await add('Senekh', 85);
  await buy('fresh-recruits', { models: 20, points: 200 });
  const removal = await ada.delete(senekh.path);
  await ada.post(`${cards}/requisitions`, { requisition: 'increase-supply-limit' });
  await owner.post(`${senekh.path}/restore`);

  const supply = await ada.get(`${force}/supply`);
  expect(supply.usedLines.map((line: any) => [line.unitName, line.amount, line.rule])).toEqual([
    ['The Unnumbered', 100, 'Added to the Order of Battle'],
    ['Senekh', 85, 'Added to the Order of Battle'],
    ['The Unnumbered', 100, 'Fresh Recruits'],
    ['Senekh', -85, 'Removed from the Order of Battle'],
    ['Senekh', 85, 'Removal retracted'],
  ]);
  expect(supply.limitLines).toMatchObject([{ amount: 1000 }, { amount: 200, rule: 'Increase Supply Limit' }]);
  expect(supply.usedLines[3]).toMatchObject({
    eventId: removal.events[0].id,
    at: removal.at,
    actor: { memberId: adaId },
  });
  expect(supply.usedLines[4].actor.memberId).not.toBe(adaId);
  expect(await ada.get(force)).toMatchObject({
    supplyUsed: sum(supply.usedLines),
    supplyLimit: sum(supply.limitLines),
  });

  const then = `?at=${removal.events[0].id}`;
  expect(await ada.get(`${force}/supply${then}`)).toMatchObject({
    supplyUsed: 200,
    supplyLimit: 1000,
    usedLines: supply.usedLines.slice(0, 4),
  });
  expect(await ada.get(force + then)).toMatchObject({
    supplyUsed: 200,
    supplyLimit: 1000,
    departed: [{ name: 'Senekh' }],
  });
});

it('lets a force that is over its limit make a refit that adds no points', async () => {
  const { owner, ada, force, cards, buy } = await withSquad();
  await owner.post(`${cards}/grants`, { reason: 'Supply lines cut', supplyLimit: -950 });
  await buy('rearm-and-resupply', { weapons: ['Gauss reaper'], points: 100 });
  expect(await ada.get(force)).toMatchObject({
    supplyLimit: 50,
    overSupplyLimit: true,
    units: [{ weapons: ['Gauss reaper'] }],
  });
});

it('undoes a retracted refit, and keeps the name that the unit has taken since', async () => {
  const { owner, ada, force, cards, squad, buy } = await withSquad();
  const bought = await buy('fresh-recruits', { models: 20, points: 200 });
  await ada.patch(squad.path, { name: 'The Counted' });
  await owner.post(`${cards}/choices/${bought.id}/retraction`, { reason: 'A slip' });
  const expected = [{ name: 'The Counted', models: 10, points: 100 }];
  expect((await ada.get(force)).units).toMatchObject(expected);
  expect(await ada.get(cards)).toMatchObject({ rp: 5, cards: expected });
  expect((await ada.get(`${force}/supply`)).usedLines.at(-1)).toMatchObject({
    amount: -100,
    total: 100,
    rule: 'Correction',
  });
});
