import { randomUUID } from 'node:crypto';
import { writePositions } from '@warledger/contracts';
import { crusade10e } from '@warledger/rules';
import { unit, useRosters } from './support';

const { warledger, newLeague } = useRosters();

/** Records house rules straight in the league's log, and has the users wait until roster has heard of them. */
async function adopt({ league, owner, ada }: Awaited<ReturnType<typeof newLeague>>, policies: object) {
  const rules = { pack: crusade10e.id, version: crusade10e.version, houseRules: 1 };
  const pack = { ...crusade10e, policies: { ...crusade10e.policies, ...policies } };
  const event = { type: 'HouseRulesChanged', data: { rules, pack } };
  const { position } = await warledger.host.services.get('league')!.ledger.execute({
    decider: { kind: 'policies', initial: null, decide: () => [event], evolve: () => null },
    id: league.id,
    rules: undefined,
    input: { type: 'Adopt', data: policies },
    league: league.id,
    actor: { accountId: owner.account.id },
    key: randomUUID(),
  });
  for (const user of [owner, ada]) user.positions += `|${writePositions(new Map([[league.id, { league: position }]]))}`;
}

it('refuses edits after the roster lock, but lets an organiser replace a name', async () => {
  const setting = await newLeague();
  const { owner, ada, force, add, names } = setting;
  const [kept, removed] = [await add('Senekh', 85), await add('Scarabs', 40)];
  await ada.delete(removed.path);
  await adopt(setting, { rosterLocked: true });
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
  const setting = await newLeague();
  const { ada, force, add } = setting;
  const { path } = await add('Senekh', 85);
  await adopt(setting, { noEpicHeroes: true });
  const hero = { keywords: ['CHARACTER', 'Epic Hero'] };
  const doors: Parameters<typeof ada.refused>[] = [
    ['post', `${force}/units`, unit('The Silent One', 400, hero)],
    ['post', `${force}/imports`, { units: [unit('The Silent One', 400, { ...hero, past: { xp: 1 } })] }],
    ['patch', path, hero],
    ['post', `${path}/datasheet`, { datasheet: 'The Silent One', ...hero }],
  ];
  for (const door of doors) expect((await ada.refused(...door)).code).toBe('no-epic-heroes');
});
