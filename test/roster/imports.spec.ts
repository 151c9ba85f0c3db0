import { battleScribeRos, battleScribeRosz, newRecruitCrusadeJson, textLists } from '../../libs/army-lists/src/testing';
import { listOf } from '../seasons-life/support';
import { unit, useRosters } from './support';

const { warledger, newLeague } = useRosters();
const CINDER_HOST = ['Vashti the Unlit', 'Reaver Squad', 'Soot Hounds', 'Furnace Walker'];

describe('a plain list', () => {
  it("is doubted when it is for another faction than its force's", async () => {
    const { ada, force } = await newLeague();
    const warningsFor = async (faction: string) => {
      const list = Buffer.from(listOf('Beacon Tank').toString().replace('Lantern Wardens', faction));
      return (await ada.post(`${force}/imports/preview`, list)).warnings;
    };
    const usual = { message: expect.stringMatching(/no keywords/) };
    expect(await warningsFor('Orks')).toEqual([
      usual,
      { message: 'This list is for ORKS, but Ashen Host is NECRONS.' },
    ]);
    expect([await warningsFor('Necrons'), await warningsFor('Lantern Wardens')]).toEqual([[usual], [usual]]);
  });

  it('is previewed without a trace, and imported by sending the preview back', async () => {
    const { ada, force, names } = await newLeague();
    const preview = await ada.post(`${force}/imports/preview`, battleScribeRosz);
    expect(preview.outcome).toEqual({ supplyLimit: 1000, supplyUsed: 505, fits: true, needsApproval: false });
    expect(preview.warnings).toEqual([{ message: expect.stringMatching(/Vashti the Unlit has Crown of Soot/) }]);
    expect(await names()).toEqual([]);

    await ada.post(`${force}/imports`, preview);
    const { units, supplyUsed } = await ada.get(force);
    expect([await names(), supplyUsed]).toEqual([CINDER_HOST, 505]);
    expect(units[1]).toMatchObject({ models: 10, points: 160, factionKeywords: ['CINDER REAVERS'] });
  });

  it('numbers the names that are taken, and adds all or nothing until the player makes it fit', async () => {
    const { ada, force, names } = await newLeague();
    await ada.post(`${force}/imports`, await ada.post(`${force}/imports/preview`, battleScribeRos));
    const { units, outcome } = await ada.post(`${force}/imports/preview`, battleScribeRos);
    expect(units.map((each: any) => each.name)).toEqual(CINDER_HOST.map((name) => `${name} 2`));
    expect(outcome).toMatchObject({ supplyUsed: 1010, fits: false, refusal: { code: 'supply-limit-exceeded' } });

    expect(await ada.refused('post', `${force}/imports`, { units })).toMatchObject(outcome.refusal);
    const twins = [unit('Twin', 1), unit('TWIN', 1)];
    expect((await ada.refused('post', `${force}/imports`, { units: twins })).code).toBe('unit-name-taken');
    expect((await ada.refused('post', `${force}/imports`, { units: [] })).code).toBe('empty-import');
    expect(await names()).toEqual(CINDER_HOST);

    await ada.post(`${force}/imports`, { units: [{ ...units[1], name: 'Second Wave' }] });
    expect(await names()).toEqual([...CINDER_HOST, 'Second Wave']);
  });

  it('is read before there is a force, as a file or as pasted text', async () => {
    const { league, ada } = await newLeague();
    const path = `${league.path}/lists/preview`;
    expect((await ada.post(path, battleScribeRos)).list).toMatchObject({
      name: 'Cinder Host',
      faction: 'CINDER REAVERS',
    });
    const pasted = await ada.send('post', path, textLists.app, { 'content-type': 'text/plain; charset=utf-8' });
    expect(pasted.body.list.format).toBe('gw-app-text');
    expect(pasted.body).toEqual(await ada.post(path, Buffer.from(textLists.app)));
  });

  it.each([
    ['nothing', Buffer.alloc(0), 400, 'invalid-request'],
    ['a shopping list', Buffer.from('eggs\nmilk\n'), 422, 'not-an-army-list'],
    ['half a file', battleScribeRos.subarray(0, 900), 422, 'list-damaged'],
    ['nine megabytes', Buffer.alloc(9 * 1024 * 1024, 'a'), 413, 'list-too-large'],
  ])('names the cause when it is given %s', async (_, file, status, code) => {
    const { ada, force } = await newLeague();
    expect(await ada.refused('post', `${force}/imports/preview`, file)).toMatchObject({ status, code });
  });

  it('is read for members only', async () => {
    const { league, owner } = await newLeague();
    await owner.patch(league.path, { visibility: 'public' });
    expect((await warledger.stranger().refused('post', `${league.path}/lists/preview`, battleScribeRos)).status).toBe(
      401,
    );
  });
});

describe('a Crusade export', () => {
  async function submitted(edit = (preview: any) => preview) {
    const setting = await newLeague();
    const { ada, owner, force, forces } = setting;
    const preview = await ada.post(`${force}/imports/preview`, newRecruitCrusadeJson);
    const { id } = await ada.post(`${force}/imports`, edit(preview));
    const listed = async (status: string) => (await owner.get(`${forces}/imports?status=${status}`)).imports;
    return { ...setting, preview, id, path: `${force}/imports/${id}`, listed };
  }

  it('waits in view of organisers, and once approved keeps its XP, honours, scars, RP and Supply Limit', async () => {
    const { owner, ada, force, cards, preview, id, path, listed } = await submitted();
    expect(preview).toMatchObject({
      openingBalance: { rp: 3, supplyLimit: 1200, battles: 4, victories: 2 },
      outcome: { supplyUsed: 435, supplyLimit: 1200, needsApproval: true },
    });
    expect(await ada.get(force)).toMatchObject({ waitingImportId: id, units: [], supplyLimit: 1000 });
    expect(await listed('waiting')).toMatchObject([
      { importId: id, forceName: 'Ashen Host', units: preview.units, openingBalance: preview.openingBalance },
    ]);
    expect((await ada.refused('post', `${force}/imports`, preview)).code).toBe('import-conflict');
    for (const verb of ['approve', 'reject']) expect((await ada.refused('post', `${path}/${verb}`)).status).toBe(403);

    await owner.post(`${path}/approve`);
    expect(await ada.get(force)).toMatchObject({ supplyLimit: 1200, supplyUsed: 435, unitCount: 4 });
    const books = await ada.get(cards);
    const card = (name: string) => books.cards.find((each: any) => each.name === name);
    expect(books).toMatchObject({ rp: 3, supplyLimit: 1200, battles: 4, victories: 2 });
    expect(card('Captain Ysolde Marrow')).toMatchObject({
      xp: 17,
      honours: [{ name: 'Steady Hand' }, { name: 'The Last Wick' }],
      tallies: { battles: 4, survived: 3, kills: 5 },
    });
    expect(card('First Watch')).toMatchObject({ xp: 7, scars: ['Deep Scars'] });
    expect(await listed('waiting')).toEqual([]);
    expect((await owner.refused('post', `${path}/approve`)).code).toBe('import-not-found');
  });

  it('leaves nothing when it is rejected or withdrawn, and can be sent again', async () => {
    const { owner, ada, force, preview, path, listed, names } = await submitted();
    await owner.post(`${path}/reject`, { reason: 'We all start fresh.' });
    expect(await listed('rejected')).toMatchObject([{ reason: 'We all start fresh.' }]);
    const again = await ada.post(`${force}/imports`, preview);
    await ada.delete(`${force}/imports/${again.id}`);
    expect(await listed('withdrawn')).toMatchObject([{ importId: again.id }]);
    expect(await names()).toEqual([]);
  });

  it('is taken with warnings when it is untidy, and the force is flagged', async () => {
    const { owner, force, cards, path, listed } = await submitted(({ units }) => ({
      units,
      openingBalance: { rp: 14, supplyLimit: 400 },
    }));
    expect((await listed('waiting'))[0].warnings).toEqual([
      { message: expect.stringMatching(/435 supply of 400/) },
      { message: expect.stringMatching(/14 RP.*10/) },
    ]);
    await owner.post(`${path}/approve`);
    expect(await owner.get(force)).toMatchObject({ supplyUsed: 435, supplyLimit: 400, overSupplyLimit: true });
    expect((await owner.get(cards)).rp).toBe(10);
  });

  it('cannot overwrite a history that began while it waited, nor be sent after one', async () => {
    const { owner, ada, force, cards, preview, path } = await submitted();
    await ada.post(`${cards}/requisitions`, { requisition: 'increase-supply-limit' });
    expect((await owner.refused('post', `${path}/approve`)).code).toBe('force-has-history');
    await ada.delete(path);
    expect((await ada.refused('post', `${force}/imports`, preview)).code).toBe('force-has-history');
    expect((await ada.post(`${force}/imports/preview`, newRecruitCrusadeJson)).outcome.refusal.code).toBe(
      'force-has-history',
    );

    await ada.post(`${force}/imports`, { units: preview.units.map(({ past, ...fresh }: any) => fresh) });
    // One RP went on supply, and one on the Enhancement that came with the list.
    expect(await ada.get(cards)).toMatchObject({ rp: 3, supplyUsed: 435 });
  });

  it('cannot overwrite an earlier opening balance', async () => {
    const { owner, ada, force, path } = await submitted();
    await owner.post(`${path}/approve`);
    const topUp = { units: [], openingBalance: { rp: 10 } };
    expect((await ada.refused('post', `${force}/imports`, topUp)).code).toBe('force-has-history');
  });
});
