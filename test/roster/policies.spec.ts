import { unit, useRosters } from './support';

const { newLeague } = useRosters();

it('refuses edits after the roster lock, but lets an organiser replace a name', async () => {
  const { league, owner, ada, force, add, names } = await newLeague();
  const [kept, removed] = [await add('Senekh', 85), await add('Scarabs', 40)];
  await ada.delete(removed.path);
  await owner.put(`${league.path}/house-rules`, { policies: { rosterLocked: true } });
  const edits: Parameters<typeof ada.refused>[] = [
    ['post', `${force}/units`, unit('Latecomers', 40)],
    ['post', `${force}/imports`, { units: [unit('Latecomers', 40)] }],
    ['patch', kept.path, { name: 'Senekh II' }],
    ['patch', kept.path, { grantedKeywords: ['CHARACTER'] }],
    ['post', `${kept.path}/datasheet`, { datasheet: 'Overlord' }],
    ['delete', kept.path],
    ['post', `${removed.path}/restore`],
  ];
  for (const edit of edits) expect((await ada.refused(...edit)).code).toBe('roster-locked');
  await owner.patch(kept.path, { name: 'A Politer Name' });
  expect(await names()).toEqual(['A Politer Name']);
});

it('lets no Epic Hero in by any door when the league allows none', async () => {
  const { league, owner, ada, force, add } = await newLeague();
  const { path } = await add('Senekh', 85);
  await owner.put(`${league.path}/house-rules`, { policies: { noEpicHeroes: true } });
  const hero = { keywords: ['CHARACTER', 'Epic Hero'] };
  const doors: Parameters<typeof ada.refused>[] = [
    ['post', `${force}/units`, unit('The Silent One', 400, hero)],
    ['post', `${force}/imports`, { units: [unit('The Silent One', 400, { ...hero, past: { xp: 1 } })] }],
    ['patch', path, hero],
    ['post', `${path}/datasheet`, { datasheet: 'The Silent One', ...hero }],
  ];
  for (const door of doors) expect((await ada.refused(...door)).code).toBe('no-epic-heroes');
});
