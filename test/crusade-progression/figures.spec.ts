import { useCrusades } from './support';

const { newCrusade } = useCrusades();
const lines = (explanation) => explanation.lines.map(({ amount, rule }) => [amount, rule]);

it('explains tallies, points and the Crusade points of a force', async () => {
  const { cards, ada, lord, report } = await newCrusade();
  await report();
  await ada.post(`${cards}/honours`, { unitId: lord, weapon: 'Gun', modifications: ['Brutal', 'Precise'] });
  const force = await ada.get(`${cards}/history`);
  expect([force.battles, force.victories, force.crusadePoints].map(lines)).toEqual([
    [[1, 'Battle fought']],
    [],
    [[1, 'Battle Honour']],
  ]);
  const card = await ada.get(`${cards}/units/${lord}/history`);
  expect([card.points, card.kills].map(lines)).toEqual([[[100, 'Unit added']], [[6, 'Battle fought']]]);
});

it('modifies wargear only on a unit that lists no weapons, and loses the honour with the item', async () => {
  const { cards, roster, owner, ada } = await newCrusade();
  const promoted = async (name: string, weapons: string[]) => {
    const { id: unitId } = await ada.post(`${roster}/units`, {
      name,
      datasheet: name,
      points: 50,
      weapons,
      wargear: ['Maul'],
    });
    await owner.post(`${cards}/grants`, { reason: 'Drill', unitId, xp: 6 });
    return { unitId, weapon: 'maul', modifications: ['Brutal', 'Precise'] };
  };
  expect(await ada.refused('post', `${cards}/honours`, await promoted('Armed', ['Gun']))).toMatchObject({
    code: 'unknown-weapon',
  });

  const choice = await promoted('Pasted', []);
  await ada.post(`${cards}/honours`, choice);
  const rearmed = async (wargear: string[]) => {
    await ada.post(`${cards}/requisitions`, { requisition: 'rearm-and-resupply', unitId: choice.unitId, wargear });
    return (await ada.get(`${cards}/units/${choice.unitId}`)).honours.map(({ name }) => name);
  };
  expect(await rearmed(['Maul', 'Shield'])).toEqual(['Maul']);
  expect(await rearmed(['Shield'])).toEqual([]);
});

it('offers the next result of an open roll when the unit has gained the first since', async () => {
  const { cards, owner, ada, squad: unitId } = await newCrusade();
  await owner.post(`${cards}/grants`, { reason: 'Drill', unitId, xp: 6 });
  const { id: rollId } = await ada.post(`${cards}/rolls`, { unitId, table: 'infantry' });
  await ada.post(`${cards}/rolls/${rollId}/nonce`, { nonce: 'mine' });
  const offered = async () => (await ada.get(`${cards}/rolls`)).rolls[0].results[0][0];
  const first = await offered();
  await owner.post(`${cards}/grants`, { reason: 'A gift', unitId, honour: { trait: first } });
  const next = await offered();
  expect(next).not.toBe(first);
  await ada.post(`${cards}/honours`, { unitId, rollId, trait: next });
});
