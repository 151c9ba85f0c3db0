import { checkRoll } from '@warledger/rules';
import { forceStates } from '../../apps/crusade-progression/src/force/forces';
import { useOwnWarledger } from '../support/warledger';
import { SUPPLY, useCrusades } from './support';

const warledger = useOwnWarledger();
const { newCrusade } = useCrusades(warledger);
const failed = { outOfAction: { value: 1, source: 'table' }, scar: 'Fatigued' };

it('lands a battle on the cards at once, and explains every number', async () => {
  const { ada, adaId, bram, path, cards, lord, squad, report } = await newCrusade();
  const battleId = await report(failed);
  expect(await ada.get(cards)).toMatchObject({
    rp: 6,
    battles: 1,
    victories: 0,
    supplyLimit: 1000,
    supplyUsed: 200,
    cards: [
      { xp: 6, rank: 'Blooded', honoursDue: 1, nextRankAt: 16 },
      { xp: 1, scars: ['Fatigued'], crusadePoints: -1 },
    ],
  });
  await bram.post(`${path}/battles/${battleId}/confirmation`);
  expect((await ada.get(cards)).victories).toBe(1);
  expect((await bram.get(`${path}/cards?due=true`)).forces).toMatchObject([
    { name: 'Ashen Host', due: [{ name: 'Lord', honoursToChoose: 1 }] },
  ]);
  expect((await bram.get(`${path}/cards`)).forces).toHaveLength(2);
  expect((await bram.get(`${path}/cards?member=${adaId}`)).forces).toMatchObject([{ name: 'Ashen Host' }]);

  const line = (rule, amount) => ({
    rule,
    amount,
    battleId,
    actor: { memberId: adaId },
    eventId: expect.stringMatching(/^crusade-progression\./),
  });
  expect((await bram.get(`${cards}/units/${lord}/history`)).xp).toMatchObject({
    total: 6,
    lines: [line('Battle Experience', 1), line('Dealers of Death', 2), line('Marked for Greatness', 3)],
  });
  expect((await bram.get(`${cards}/units/${squad}/history`)).crusadePoints).toMatchObject({
    total: -1,
    lines: [{ subject: 'Fatigued' }],
  });
  const history = await bram.get(`${cards}/history`);
  expect(history).toMatchObject({ rp: { total: 6 }, supplyLimit: { total: 1000 }, supplyUsed: { total: 200 } });
  const { changes } = await bram.get(`${cards}/changes?since=${history.supplyUsed.lines.at(-1).eventId}`);
  expect(changes).toContainEqual({
    unitId: lord,
    name: 'Lord',
    field: 'rank',
    before: 'Battle-ready',
    after: 'Blooded',
  });
});

it('holds rewards until confirmation in a league that says so', async () => {
  const { ada, bram, path, cards, report } = await newCrusade({ holdRewards: true });
  const battleId = await report();
  expect(await ada.get(cards)).toMatchObject({ rp: 5, heldBattles: [battleId] });
  await bram.post(`${path}/battles/${battleId}/confirmation`);
  expect(await ada.get(cards)).toMatchObject({ rp: 6, victories: 1, heldBattles: [] });
});

it('takes requisitions through the Order of Battle', async () => {
  const { ada, cards, roster, squad } = await newCrusade();
  const recruits = { requisition: 'fresh-recruits', unitId: squad, models: 10, points: 1000 };
  expect(await ada.refused('post', `${cards}/requisitions`, recruits)).toMatchObject({
    status: 422,
    code: 'supply-limit-exceeded',
  });
  await ada.post(`${cards}/requisitions`, SUPPLY);
  await ada.post(`${cards}/requisitions`, recruits);
  const supply = { supplyLimit: 1200, supplyUsed: 1100 };
  expect(await ada.get(cards)).toMatchObject({ rp: 3, ...supply, cards: [{}, { models: 10 }] });
  expect(await ada.get(roster)).toMatchObject({ ...supply, units: [{}, { models: 10 }] });
});

it('spends the last RP once, however many ask for it', async () => {
  const { owner, ada, cards } = await newCrusade();
  await owner.post(`${cards}/grants`, { rp: -4, reason: 'Late list' });
  const answers = await Promise.all([1, 2, 3].map(() => ada.send('post', `${cards}/requisitions`, SUPPLY)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
  expect(answers.map(({ body }) => body.detail)).toContain('Increase Supply Limit costs 1 RP; Ashen Host has 0');
  expect(await ada.get(cards)).toMatchObject({ rp: 0, supplyLimit: 1200 });
});

it('sells nothing while a battle is played live', async () => {
  const { ada, path, cards, host, mob } = await newCrusade();
  const { id } = await ada.post(`${path}/battles`, {
    size: 'incursion',
    forces: [{ forceId: host }, { forceId: mob }],
  });
  await ada.post(`${path}/battles/${id}/beginning`);
  expect((await ada.refused('post', `${cards}/requisitions`, SUPPLY)).code).toBe('battle-in-progress');
  await ada.post(`${path}/battles/${id}/ending`);
  expect((await ada.get(`${cards}/requisitions`)).requisitions[0]).toEqual(
    expect.not.objectContaining({ closed: expect.anything() }),
  );
});

it("logs an organiser's grant with its reason, and lets no player grant or touch another's force", async () => {
  const { owner, ada, bram, cards, lord } = await newCrusade({ visibility: 'public' });
  const grant = { unitId: lord, xp: 6, reason: 'Best painted' };
  expect((await ada.refused('post', `${cards}/grants`, grant)).status).toBe(403);
  expect((await owner.refused('post', `${cards}/grants`, { ...grant, reason: ' ' })).errors).toMatchObject([
    { field: 'reason' },
  ]);
  await owner.post(`${cards}/grants`, grant);
  expect((await bram.refused('post', `${cards}/honours`, { unitId: lord, trait: 'Born Hunter' })).status).toBe(403);
  expect((await bram.get(`${cards}/choices`)).choices).toMatchObject([
    { kind: 'grant', status: 'made', reason: 'Best painted' },
  ]);
  expect((await warledger.stranger().get(`${cards}/choices`)).choices[0].reason).toBeUndefined();
});

it('rolls an honour on the platform with a proof, and a retry does not roll again', async () => {
  const { ada, cards, lord, report } = await newCrusade();
  await report();
  const { id: rollId } = await ada.post(`${cards}/rolls`, { unitId: lord, table: 'character' });
  const [committed] = (await ada.get(`${cards}/rolls`)).rolls;
  expect(Object.keys(committed).sort()).toEqual(['commitment', 'on', 'open', 'purpose', 'rollId', 'unitId']);

  const roll = () =>
    ada.send('post', `${cards}/rolls/${rollId}/nonce`, { nonce: 'mine' }, { 'idempotency-key': rollId });
  expect((await roll()).body).toEqual((await roll()).body);
  const [{ proof }] = (await ada.get(`${cards}/rolls`)).rolls;
  expect([checkRoll(proof), proof.commitment, proof.nonce]).toEqual([true, committed.commitment, 'mine']);

  await ada.post(`${cards}/honours`, { unitId: lord, rollId });
  const rows = [
    'Born Hunter',
    'Bio-acid Burns',
    'Natural Leader',
    'Deadly Combatant',
    'Shadow Stalker',
    'Death Incarnate',
  ];
  expect((await ada.get(`${cards}/units/${lord}`)).honours).toEqual([
    { category: 'trait', name: rows[proof.dice[0] - 1] },
  ]);
});

it('has dice from the table witnessed by another member, and keeps badges', async () => {
  const { ada, bram, bramId, cards, lord, report } = await newCrusade();
  await report();
  const { id } = await ada.post(`${cards}/rolls`, { unitId: lord, weapon: 'Gun', dice: [2, 6] });
  expect((await ada.refused('post', `${cards}/rolls/${id}/witness`)).status).toBe(403);
  await bram.post(`${cards}/rolls/${id}/witness`);
  expect((await ada.get(`${cards}/rolls`)).rolls).toMatchObject([
    { results: [['Brutal', 'Precise']], witness: bramId },
  ]);
  await ada.post(`${cards}/units/${lord}/badges`, { badge: 'Siege of Vael' });
  await ada.delete(`${cards}/units/${lord}/badges/tyrannic%20war`);
  expect((await ada.get(`${cards}/units/${lord}`)).badges).toEqual(['Siege of Vael']);
});

it('rebuilds the cards as they were', async () => {
  const { league, ada, cards, host, lord, report } = await newCrusade();
  await report(failed);
  await ada.post(`${cards}/honours`, { unitId: lord, relic: 'Biosplint Gland' });
  const live = await ada.get(cards);
  const { ledger } = warledger.host.services.get('crusade-progression')!;
  const stored = await ledger.read(forceStates).get(league.id, host);
  await ledger.rebuild();
  expect(await ledger.read(forceStates).get(league.id, host)).toEqual(stored);
  expect(await ada.get(cards)).toEqual(live);
});
