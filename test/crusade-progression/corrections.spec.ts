import { standardRules } from '@warledger/rules';
import { useCrusades } from './support';

const { newCrusade } = useCrusades();

/** With no RP left, a battle gives one RP and a rank, and both are used. */
async function spentWinnings() {
  const crusade = await newCrusade();
  const { owner, ada, bram, path, cards, lord, squad } = crusade;
  await owner.post(`${cards}/grants`, { rp: -5, reason: 'A lean start' });
  const battleId = await crusade.report();
  await bram.post(`${path}/battles/${battleId}/confirmation`);
  const { id: honour } = await ada.post(`${cards}/honours`, { unitId: lord, trait: 'Born Hunter' });
  const { id: recruits } = await ada.post(`${cards}/requisitions`, {
    requisition: 'fresh-recruits',
    unitId: squad,
    models: 10,
    points: 200,
  });
  return { ...crusade, battleId, honour, recruits };
}

it('previews a voiding with its dependants and any debt, and records nothing', async () => {
  const { owner, ada, path, cards, host, battleId, honour, recruits } = await spentWinnings();
  const before = await ada.get(cards);
  const voiding = {
    battleId,
    forces: [{ forceId: host }],
    rules: standardRules,
    voided: true,
    sides: [],
    letStand: [],
  };
  const preview = async (letStand: string[]) =>
    (await owner.post(`${path}/cards/ruling-previews`, { ...voiding, letStand })).forces[0];

  expect(await preview([])).toMatchObject({
    before,
    after: { rp: 0, battles: 0, victories: 0, supplyUsed: 200 },
    dependants: [
      { choiceId: honour, outcome: 'revoked' },
      { choiceId: recruits, outcome: 'revoked' },
    ],
    rpDebt: 0,
  });
  expect(await preview([recruits])).toMatchObject({ after: { supplyUsed: 300 }, rpDebt: 1 });
  expect((await ada.refused('post', `${path}/cards/ruling-previews`, voiding)).status).toBe(403);
  expect(await ada.get(cards)).toEqual(before);
});

it('retracts a refit, which goes back through the Order of Battle', async () => {
  const { ada, cards, roster, recruits } = await spentWinnings();
  const { position, changes } = await ada.post(`${cards}/choices/${recruits}/retraction-preview`);
  expect(changes).toContainEqual({ name: 'Ashen Host', field: 'rp', before: 0, after: 1 });
  await ada.post(`${cards}/choices/${recruits}/retraction`, { position, reason: 'Wrong unit' });
  expect(await ada.get(cards)).toMatchObject({ rp: 1, supplyUsed: 200 });
  expect(await ada.get(roster)).toMatchObject({ supplyUsed: 200, units: [{}, { models: 5 }] });
  expect((await ada.get(`${cards}/choices`)).choices.at(-1)).toMatchObject({
    status: 'retracted',
    reason: 'Wrong unit',
  });
});

it('voids a battle exactly, in the cards and the Order of Battle, and keeps the old state readable', async () => {
  const { owner, ada, path, cards, roster, lord, battleId } = await spentWinnings();
  const before = await ada.get(cards);
  const moment = (await ada.get(`${cards}/history`)).supplyUsed.lines.at(-1).eventId;
  const voiding = { battleId, verdict: 'voided', reason: 'Played on the wrong table' };
  const { token } = await owner.post(`${path}/rulings/preview`, voiding);
  const { id: rulingId } = await owner.post(`${path}/rulings`, { ...voiding, token });

  expect(await ada.get(cards)).toMatchObject({
    rp: 0,
    battles: 0,
    victories: 0,
    cards: [{ xp: 0, honours: [] }, { models: 5 }],
  });
  expect((await ada.get(roster)).supplyUsed).toBe(200);
  const { xp } = await ada.get(`${cards}/units/${lord}/history`);
  expect([xp.total, xp.lines.at(-1)]).toMatchObject([0, { amount: -6, rulingId }]);
  expect(await ada.get(`${cards}?at=${moment}`)).toEqual(before);
});
