import { readFileSync } from 'node:fs';
import { checkRoll, crusade10e } from '@warledger/rules';
import { die, useCampaigns } from '../scoring/support';

const { newLeague } = useCampaigns();
const names = (entries: { name: string }[]) => entries.map(({ name }) => name);
const infantryTraits = names(crusade10e.traitTables.find(({ id }) => id === 'infantry')!.traits);

it('records a change of price as a dated event, and charges it from then on', async () => {
  const { path, owner, ada, ash, setRules } = await newLeague();
  const buy = () => ada.post(`${ash.cards}/requisitions`, { requisition: 'increase-supply-limit' });
  await buy();
  const change = await setRules('requisitions: {change: [{name: Increase Supply Limit, price: {base: 3}}]}');
  expect((await ada.get(ash.cards)).rp).toBe(4);
  expect((await ada.get(`${ash.cards}/requisitions`)).requisitions[0]).toMatchObject({ price: 3 });

  await buy();
  expect(await ada.get(ash.cards)).toMatchObject({ rp: 1, supplyLimit: 1400 });
  const refusal = await ada.refused('post', `${ash.cards}/requisitions`, { requisition: 'increase-supply-limit' });
  expect(refusal.detail).toContain('Increase Supply Limit costs 3 RP; Ashen Host has 1');

  const line = 'requisitions › Increase Supply Limit › price › base: 1 → 3';
  const { me } = await owner.get(path);
  expect((await ada.get(`${path}/house-rules`)).versions).toEqual([
    { version: 1, eventId: change.events[0].id, at: change.at, actor: { memberId: me.memberId }, changes: [line] },
  ]);
  expect(JSON.stringify(await ada.get(`${path}/timeline?type=HouseRulesChanged`))).toContain(line);
});

it('has a player roll two honours and keep one, and records both dice', async () => {
  const { owner, ada, ash } = await newLeague('policies:\n  honourSelection: roll-two-keep-one');
  for (const unitId of [ash.troops, ash.reserve])
    await owner.post(`${ash.cards}/grants`, { reason: 'Veterans', unitId, xp: 6 });
  const [honours, rolls, unitId] = [`${ash.cards}/honours`, `${ash.cards}/rolls`, ash.troops];
  expect((await ada.refused('post', honours, { unitId, trait: infantryTraits[0] })).code).toBe('must-roll');
  expect((await ada.refused('post', rolls, { unitId, table: 'infantry', dice: [2] })).code).toBe('roll-again');

  const { id: rollId } = await ada.post(rolls, { unitId, table: 'infantry', dice: [2, 5] });
  expect((await ada.refused('post', honours, { unitId, rollId, trait: infantryTraits[0] })).code).toBe('not-rolled');
  await ada.post(honours, { unitId, rollId, trait: 'Only the Swift Survive' });
  expect(names((await ash.card(unitId)).honours)).toEqual(['Only the Swift Survive']);

  const byPlatform = await ada.post(rolls, { unitId: ash.reserve, table: 'infantry' });
  await ada.post(`${rolls}/${byPlatform.id}/nonce`, { nonce: 'for the dynasty' });
  const [atTable, { proof, results }] = (await ada.get(rolls)).rolls;
  expect(atTable).toMatchObject({
    dice: [die(2), die(5)],
    results: [['Vanguard Espionage'], ['Only the Swift Survive']],
  });
  expect(checkRoll(proof)).toBe(true);
  expect(results).toHaveLength(2);
  expect(results).toEqual([...new Set<number>(proof.dice)].map((face) => [infantryTraits[face - 1]]));
});

it("forces rolls for honours and scars, short of an organiser's override", async () => {
  const { path, owner, ada, ash, bold, battle, fight } = await newLeague(
    'policies: {honourSelection: roll, scarSelection: roll}',
  );
  const chosen = battle([ash.side(60, { outOfAction: die(1), scar: 'Deep Scars' }), bold.side(40)]);
  expect((await owner.refused('post', `${path}/battles`, chosen)).code).toBe('must-roll');
  const { id } = await fight([ash.side(60, { outOfAction: die(1), scarDice: [die(3)] }), bold.side(40)]);
  expect((await ash.card(ash.troops)).scars).toEqual(['Fatigued']);
  expect((await ada.get(`${path}/battles/${id}`)).forces[0].side.units[1]).toMatchObject({ scarDice: [die(3)] });

  const unitId = ash.reserve;
  await owner.post(`${ash.cards}/grants`, { reason: 'Veterans', unitId, xp: 6 });
  expect((await ada.refused('post', `${ash.cards}/honours`, { unitId, trait: 'Headhunters' })).code).toBe('must-roll');
  const { id: rollId } = await ada.post(`${ash.cards}/rolls`, { unitId, table: 'infantry', dice: [1] });
  await ada.post(`${ash.cards}/honours`, { unitId, rollId });
  await owner.post(`${ash.cards}/grants`, { reason: 'It suits them', unitId, honour: { trait: 'Headhunters' } });
  expect(names((await ash.card(unitId)).honours)).toEqual(['Battle-scarred Resistance', 'Headhunters']);
});

it('keeps Epic Heroes off rosters, and those already there out of battles', async () => {
  const { path, owner, ash, bold, setRules, battle } = await newLeague();
  const hero = await ash.add('Old Legend', 'CHARACTER', 'EPIC HERO');
  await setRules('policies: {noEpicHeroes: true}');
  await expect(bold.add('New Legend', 'CHARACTER', 'EPIC HERO')).rejects.toThrow('no-epic-heroes');
  const fielded = battle([ash.side(60, {}, { units: [{ unitId: hero }] }), bold.side(40)]);
  expect((await owner.refused('post', `${path}/battles`, fielded)).code).toBe('no-epic-heroes');
});

it('gives XP for paint only to units that are fielded and painted', async () => {
  const { ash, bold, setRules, fight } = await newLeague();
  const xp = () => Promise.all([ash.lord, ash.troops, ash.reserve].map(async (unit) => (await ash.card(unit)).xp));
  await fight([ash.side(60, { painted: true }), bold.side(40)]);
  expect(await xp()).toEqual([1, 1, 0]);
  await setRules('policies: {paintedXp: 1}');
  await fight([ash.side(60, { painted: true }), bold.side(40)]);
  expect(await xp()).toEqual([2, 3, 0]);
});

describe('a league with its own requisitions, no Agendas, cheap skirmishes and witnessed rolls', () => {
  const rules = `
policies:
  agendas: 0
  halfValueSkirmishes: true
  witnessedRolls: true
requisitions:
  replace:
    - name: Increase Supply Limit
      with: { name: Call the Banners, price: { base: 2 }, effects: { supplyLimit: 500 } }
`;

  it('sells the new requisition and not the old, and takes no Agenda', async () => {
    const { path, owner, ada, ash, bold, battle } = await newLeague(rules);
    const old = await ada.refused('post', `${ash.cards}/requisitions`, { requisition: 'increase-supply-limit' });
    expect(old.code).toBe('unknown-requisition');
    await ada.post(`${ash.cards}/requisitions`, { requisition: 'call-the-banners' });
    expect(await ada.get(ash.cards)).toMatchObject({ rp: 3, supplyLimit: 1500 });
    const withAgenda = battle([
      ash.side(60, {}, { agendas: [{ id: 'headhunters', achievements: [] }] }),
      bold.side(40),
    ]);
    expect((await owner.refused('post', `${path}/battles`, withAgenda)).code).toBe('too-many-agendas');
  });

  it('halves the XP and campaign points of a skirmish, and of no other battle', async () => {
    const { ash, bold, fight, table } = await newLeague(rules);
    const sides = [ash.side(60, {}, { marked: [ash.troops] }), bold.side(40)];
    const gains = async () => [
      (await ash.card(ash.troops)).xp,
      ...(await table()).map((row: any) => row.campaignPoints),
    ];
    await fight(sides, { skirmish: true });
    expect(await gains()).toEqual([2, 1.5, 0.5]);
    await fight(sides);
    expect(await gains()).toEqual([6, 4.5, 1.5]);
  });

  it('counts table dice once the opponent has vouched for them, and records who did', async () => {
    const { path, ada, bram, bramId, ash, bold, battle } = await newLeague(rules);
    const report = battle([ash.side(60, { outOfAction: die(4) }), { forceId: bold.forceId, vp: 40 }]);
    const at = `${path}/battles/${(await ada.post(`${path}/battles`, report)).id}`;
    expect((await ash.card(ash.troops)).xp).toBe(0);
    const { reportId } = (await bram.get(at)).forces[0].unwitnessed;
    expect((await ada.refused('post', `${at}/attestations`, { reportId })).status).toBe(403);
    await bram.post(`${at}/attestations`, { reportId });
    expect((await ash.card(ash.troops)).xp).toBe(1);
    expect((await ada.get(at)).forces[0].side).toMatchObject({
      witnessedBy: bramId,
      units: [{}, { outOfAction: die(4) }],
    });
  });
});

it('leaves an old battle, its cards and its replay unchanged by a version that drops what they use', async () => {
  const { path, owner, ada, ash, bold, setRules, fight, table } = await newLeague();
  await owner.post(`${ash.cards}/grants`, { reason: 'Veterans', unitId: ash.troops, xp: 6 });
  await ada.post(`${ash.cards}/honours`, { unitId: ash.troops, trait: 'Headhunters' });
  const { id } = await fight([ash.side(60, { outOfAction: die(1), scar: 'Deep Scars' }), bold.side(40)]);
  const routes = [
    `${path}/battles/${id}`,
    `${path}/forces/${ash.forceId}`,
    `${path}/standings`,
    `${ash.cards}/history`,
  ];
  const view = (query: string, more: string[] = []) =>
    Promise.all([...routes, ...more].map((route) => owner.get(route + query)));
  const replay = () => view(`?at=${id}`, [ash.cards, `${path}/rules`]);
  const [live, replayed] = [await view(''), await replay()];

  await setRules(`
experience: { battleExperience: 4 }
scars: { remove: [Deep Scars] }
traitTables: { change: [{ id: infantry, traits: { remove: [Headhunters] } }] }
battleSizes: { change: [{ id: incursion, campaignPoints: { win: 10 } }] }
scoring: { elo: { k: 64 } }
`);
  expect(await view('')).toEqual(live);
  expect(await ash.card(ash.troops)).toMatchObject({
    xp: 7,
    honours: [{ name: 'Headhunters' }],
    scars: ['Deep Scars'],
  });

  await fight([ash.side(60), bold.side(40)]);
  expect((await ash.card(ash.troops)).xp).toBe(11);
  const [leader] = await table();
  expect(leader.campaignPoints).toBe(13);
  expect(leader.elo).toBeCloseTo(1516 + 64 * (1 - 1 / (1 + 10 ** (-32 / 400))), 9);
  expect(await replay()).toEqual(replayed);
});

it("plays by the manual's example: its battle size, Agenda, scar, counter and requisition", async () => {
  const { ada, ash, bold, fight, table } = await newLeague(readFileSync('docs/examples/house-rules.yaml'));
  const agendas = [{ id: 'raise-the-banner', achievements: [{ unitId: ash.lord }] }];
  const raid = (ofTroops?: object) =>
    fight([ash.side(60, ofTroops, { agendas }), bold.side(40)], { size: 'border-raid' });
  const trade = [`${ash.cards}/requisitions`, { requisition: 'scrap-merchant' }] as const;
  await raid({ outOfAction: die(1), scarDice: [die(6)] });
  expect((await ada.refused('post', ...trade)).detail).toContain('takes 2 Salvage; Ashen Host has 1');
  await raid();
  await ada.post(...trade);
  expect(await ada.get(ash.cards)).toMatchObject({
    rp: 9,
    supplyLimit: 1300,
    counters: [{ name: 'Salvage', value: 0 }],
  });
  expect([(await ash.card(ash.lord)).xp, (await ash.card(ash.troops)).scars]).toEqual([8, ['Ash Lung']]);
  expect((await table())[0].campaignPoints).toBe(4);
});
