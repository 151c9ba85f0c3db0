import { battleScribeRos } from '../../libs/army-lists/src/testing';
import { unit, useRosters } from './support';

const { newLeague } = useRosters();

async function withVeteran() {
  const setting = await newLeague();
  const { owner, cards, add } = setting;
  const veteran = await add('The Unnumbered', 100, { models: 10, keywords: ['INFANTRY'], weapons: ['Gauss flayer'] });
  const past = { xp: 7, otherHonour: 'Undying', scar: 'Deep Scars' };
  await owner.post(`${cards}/grants`, { reason: 'An old hand', unitId: veteran.id, ...past });
  const card = async () => (await owner.get(cards)).cards.find((each: any) => each.unitId === veteran.id);
  return { ...setting, veteran, card };
}
const HISTORY = { xp: 7, honours: [{ name: 'Undying' }], scars: ['Deep Scars'] };

it('withdraws an unplayed unit at no cost', async () => {
  const { ada, force, cards, add } = await newLeague();
  const { id, path } = await add('Impossible', 999);
  await ada.delete(path);
  expect(await ada.get(force)).toMatchObject({
    supplyUsed: 0,
    units: [],
    departed: [{ unitId: id, departed: 'removed' }],
  });
  expect(await ada.get(cards)).toMatchObject({ rp: 5, cards: [] });
  expect((await ada.refused('delete', path)).code).toBe('unit-gone');
  await add('Impossible', 1000);
});

it('reverses a mistaken removal with the same XP, honours, scars and supply used', async () => {
  const { ada, force, veteran, card } = await withVeteran();
  const before = [await ada.get(force), await card()];
  expect(before[1]).toMatchObject(HISTORY);
  await ada.delete(veteran.path);
  expect(await card()).toBeUndefined();
  await ada.post(`${veteran.path}/restore`);
  expect([await ada.get(force), await card()]).toEqual(before);
  expect((await ada.refused('post', `${veteran.path}/restore`)).code).toBe('unit-not-removed');
});

it('leaves it to an organiser to retract a removal once its name or its supply is in use', async () => {
  const { owner, ada, force, veteran, card, add, names } = await withVeteran();
  await ada.delete(veteran.path);
  const heir = await add('the unnumbered', 950);
  expect((await ada.refused('post', `${veteran.path}/restore`)).code).toBe('unit-name-taken');
  await ada.patch(heir.path, { name: 'Monolith' });
  expect((await ada.refused('post', `${veteran.path}/restore`)).code).toBe('supply-limit-exceeded');
  await ada.patch(heir.path, { name: 'The Unnumbered' });

  await owner.post(`${veteran.path}/restore`);
  expect(await ada.get(force)).toMatchObject({ supplyUsed: 1050, overSupplyLimit: true });
  expect(await names()).toEqual(['The Unnumbered 2', 'The Unnumbered']);
  expect(await card()).toMatchObject({ name: 'The Unnumbered 2', ...HISTORY });
});

it("keeps a unit's history when it changes datasheet", async () => {
  const { ada, force, veteran, card } = await withVeteran();
  const path = `${veteran.path}/datasheet`;
  expect((await ada.refused('post', path, { datasheet: 'warriors', points: 1 })).code).toBe('same-datasheet');
  expect((await ada.refused('post', path, { datasheet: 'Flayed Ones', points: 1001 })).code).toBe(
    'supply-limit-exceeded',
  );
  await ada.post(path, { datasheet: 'Flayed Ones', points: 120 });
  expect(await card()).toMatchObject({ datasheet: 'Flayed Ones', points: 120, models: 10, ...HISTORY });
  expect((await ada.get(force)).supplyUsed).toBe(120);
});

it('renames a unit and changes its keywords, but not its models, wargear or points', async () => {
  const { ada, veteran, card, add } = await withVeteran();
  await add('Senekh', 85);
  expect((await ada.refused('patch', veteran.path, { name: 'SENEKH' })).code).toBe('unit-name-taken');
  for (const edit of [{ points: 1 }, { models: 20 }, { weapons: [] }]) {
    expect((await ada.refused('patch', veteran.path, edit)).status).toBe(400);
  }
  expect((await card()).honourLimit).toBe(3);
  const edits = { name: 'The Counted', selectableKeywords: ['SAUTEKH'], grantedKeywords: ['CHARACTER'] };
  await ada.patch(veteran.path, edits);
  expect(await card()).toMatchObject({ ...edits, honourLimit: 6, ...HISTORY });
});

it('gives each part of a split unit a card', async () => {
  const { ada, force, cards } = await newLeague();
  const splitGroup = 'Stalker pack';
  await ada.post(`${force}/imports`, { units: ['Left', 'Right'].map((name) => unit(name, 110, { splitGroup })) });
  expect((await ada.get(cards)).cards).toMatchObject([
    { name: 'Left', splitGroup },
    { name: 'Right', splitGroup },
  ]);
});

it("lets no player touch another's force", async () => {
  const { ada, bram, adaId, forces, force, add } = await newLeague();
  const [kept, removed] = [await add('Senekh', 85), await add('Scarabs', 40)];
  await ada.delete(removed.path);
  await ada.put(`${force}/notes`, { text: 'Mine.' });
  const waiting = await ada.post(`${force}/imports`, { units: [], openingBalance: { rp: 7 } });
  const before = await ada.get(force);
  const attempts: Parameters<typeof bram.refused>[] = [
    ['post', forces, { name: 'Impostors', faction: 'ORKS', memberId: adaId }],
    ['patch', force, { name: 'Mine Now' }],
    ['post', `${force}/units`, unit('Grots', 40)],
    ['patch', kept.path, { name: 'Grot' }],
    ['post', `${kept.path}/datasheet`, { datasheet: 'Gretchin' }],
    ['delete', kept.path],
    ['post', `${removed.path}/restore`],
    ['put', `${force}/notes`, { text: 'Waaagh' }],
    ['put', `${kept.path}/notes`, { text: 'Waaagh' }],
    ['delete', `${force}/notes`],
    ['delete', `${kept.path}/notes`],
    ['post', `${force}/imports/preview`, battleScribeRos],
    ['post', `${force}/imports`, { units: [unit('Grots', 40)] }],
    ['delete', `${force}/imports/${waiting.id}`],
  ];
  for (const attempt of attempts)
    expect(await bram.refused(...attempt)).toMatchObject({ status: 403, code: 'force-forbidden' });

  const own = await bram.post(forces, { name: 'Da Mob', faction: 'ORKS' });
  expect((await bram.refused('delete', `${forces}/${own.id}/units/${kept.id}`)).code).toBe('unit-not-found');
  expect(await ada.get(force)).toEqual(before);
});

it('keeps notes out of the log, and lets an organiser erase every version of them', async () => {
  const { owner, ada, force, add } = await newLeague();
  const { path } = await add('Senekh', 85);
  await ada.put(`${force}/notes`, { text: 'Woken early.' });
  const rude = await ada.put(`${path}/notes`, { text: 'Something rude.' });
  expect(JSON.stringify(rude)).not.toContain('rude');
  await ada.put(`${path}/notes`, { text: 'Something ruder.' });
  const notes = async (query = '') => {
    const shown = await owner.get(force + query);
    return [shown.notes, shown.units[0].notes];
  };
  expect(await notes()).toEqual(['Woken early.', 'Something ruder.']);
  expect(await notes(`?at=${rude.events[0].id}`)).toEqual(['Woken early.', 'Something rude.']);

  await owner.delete(`${path}/notes`);
  expect(await notes()).toEqual(['Woken early.', undefined]);
  expect(await notes(`?at=${rude.events[0].id}`)).toEqual(['Woken early.', undefined]);
  await ada.put(`${force}/notes`, { text: '' });
  expect(await notes()).toEqual([undefined, undefined]);
});
