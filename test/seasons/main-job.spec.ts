import { battleScribeRosz, newRecruitCrusadeJson } from '../../libs/army-lists/src/testing';
import { foundLeague, useOwnWarledger, type User } from '../support/warledger';
import { expectRebuildsToEqualLive } from './support';

const warledger = useOwnWarledger();

it('takes two imported lists through a battle to the cards, the standings and their history', async () => {
  const [olive, ada, bo] = await Promise.all(['Olive', 'Ada', 'Bo'].map(warledger.signUp));
  const { path, admit } = await foundLeague(olive);
  const adasId = await admit(ada);
  await admit(bo);

  async function bring(player: User, name: string, faction: string, list: Buffer) {
    const { id: forceId } = await player.post(`${path}/forces`, { name, faction });
    const imports = `${path}/forces/${forceId}/imports`;
    const { id: importId } = await player.post(imports, await player.post(`${imports}/preview`, list));
    const cards = () => player.get(`${path}/cards/${forceId}`);
    const card = async (unit: string) => (await cards()).cards.find((each) => each.name === unit);
    const idOf = async (unit: string) => (await card(unit)).unitId;
    return { forceId, approval: `${imports}/${importId}/approve`, cards, card, idOf };
  }
  const reavers = await bring(ada, 'Cinder Host', 'CINDER REAVERS', battleScribeRosz);
  const wardens = await bring(bo, 'The Lantern Vigil', 'LANTERN WARDENS', newRecruitCrusadeJson);

  // A list with a past waits for the organiser.
  expect([(await reavers.cards()).supplyUsed, (await wardens.cards()).supplyUsed]).toEqual([505, 0]);
  await olive.post(wardens.approval);
  expect(await wardens.cards()).toMatchObject({ supplyUsed: 435, supplyLimit: 1200, rp: 3, battles: 4, victories: 2 });

  const lord = await reavers.idOf('Vashti the Unlit');
  const scores = [
    { forceId: reavers.forceId, vp: 71 },
    { forceId: wardens.forceId, vp: 48 },
  ];
  const units = [{ unitId: lord, kills: 3 }, { unitId: await reavers.idOf('Reaver Squad') }];
  const filed = await ada.send('post', `${path}/battles`, {
    size: 'incursion',
    forces: [{ ...scores[0], report: { units, marked: [lord] } }, scores[1]],
  });
  expect(filed.status).toBe(201);
  const battleId = filed.body.id;

  // She did not ask to wait, yet sees her XP at once. The victory waits for her opponent.
  expect(await reavers.card('Vashti the Unlit')).toMatchObject({ xp: 5, rank: 'Battle-ready' });
  expect(await reavers.cards()).toMatchObject({ battles: 1, victories: 0 });
  expect((await ada.get(`${path}/standings`)).standings).toMatchObject([{ played: 0 }, { played: 0 }]);

  const tank = await wardens.idOf('Beacon Tank');
  await bo.post(`${path}/battles/${battleId}/sides`, {
    scores,
    report: {
      marked: [tank],
      units: [
        { unitId: await wardens.idOf('Captain Ysolde Marrow'), kills: 1 },
        { unitId: await wardens.idOf('First Watch'), outOfAction: { value: 1, source: 'table' }, scar: 'Fatigued' },
        { unitId: tank },
      ],
    },
  });

  // Her kill is her sixth, which earns Dealers of Death.
  expect(await wardens.card('Captain Ysolde Marrow')).toMatchObject({ xp: 19, tallies: { kills: 6 } });
  expect(await wardens.card('First Watch')).toMatchObject({
    xp: 8,
    scars: ['Deep Scars', 'Fatigued'],
    crusadePoints: -1,
  });
  expect(await wardens.card('Beacon Tank')).toMatchObject({ xp: 7, rank: 'Blooded', honoursDue: 1 });
  expect(await wardens.card('Marsh Scouts')).toMatchObject({ xp: 0 });
  expect(await wardens.cards()).toMatchObject({ rp: 4, battles: 5, victories: 2 });
  expect(await reavers.cards()).toMatchObject({ battles: 1, victories: 1 });
  expect((await olive.get(`${path}/standings`)).standings).toMatchObject([
    { name: 'Cinder Host', wins: 1, vp: 71, campaignPoints: 3, twentyNil: 14, elo: 1516 },
    { name: 'The Lantern Vigil', losses: 1, vp: 48, campaignPoints: 1, twentyNil: 6, elo: 1484 },
  ]);

  const { xp } = await bo.get(`${path}/cards/${reavers.forceId}/units/${lord}/history`);
  const cause = { battleId, actor: { memberId: adasId } };
  expect(xp.lines).toMatchObject([
    { amount: 1, rule: 'Battle Experience', ...cause },
    { amount: 1, rule: 'Dealers of Death', ...cause },
    { amount: 3, rule: 'Marked for Greatness', ...cause },
  ]);
  expect(JSON.stringify(await bo.get(`${path}/events/${xp.lines[2].eventId}`))).toContain('Cinder Host filed');

  await expectRebuildsToEqualLive(warledger);
});
