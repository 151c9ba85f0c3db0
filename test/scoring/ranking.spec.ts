import { useCampaigns } from './support';

const { newLeague } = useCampaigns();
const names = (rows: any[]) => rows.map(({ name }) => name);

it('moves the table by a penalty and by new tie-breaks, leaves game scores alone, and keeps records across seasons', async () => {
  const { path, owner, ada, adaId, bramId, ash, bold, fight, table } = await newLeague();
  const csv = async (query: string) => (await owner.send('get', `${path}/exports/${query}`)).text.split('\r\n');
  const { id: battleId } = await fight([ash.side(60, { kills: 2 }), bold.side(55, { kills: 1 })]);
  const [before, battle] = [await table(), await owner.get(`${path}/battles/${battleId}`)];

  const penalty = { forceId: ash.forceId, amount: -3, reason: 'A late list' };
  expect((await ada.refused('post', `${path}/standings/adjustments`, penalty)).status).toBe(403);
  const { id: adjustmentId } = await owner.post(`${path}/standings/adjustments`, penalty);
  expect(await table()).toMatchObject([
    { name: 'Bold Company', campaignPoints: 1 },
    { name: 'Ashen Host', campaignPoints: 0, wins: 1, vp: 60, elo: 1516 },
  ]);
  expect(await owner.get(`${path}/battles/${battleId}`)).toEqual(battle);
  expect((await ada.get(`${path}/standings/race`)).forces[1].points).toMatchObject([
    { campaignPoints: 3 },
    { campaignPoints: 0 },
  ]);
  expect(await table(`?at=${battleId}`)).toEqual(before);

  const bands = [
    { minDifference: 0, higher: 10, lower: 10 },
    { minDifference: 2, higher: 12, lower: 8 },
  ];
  await owner.put(`${path}/standings/tie-breaks`, { tieBreaks: ['twentyNil'], bands });
  await owner.delete(`${path}/standings/adjustments/${adjustmentId}`);
  expect((await owner.refused('delete', `${path}/standings/adjustments/${adjustmentId}`)).status).toBe(409);
  expect((await ada.get(`${path}/standings/${ash.forceId}`)).lines).toMatchObject({
    campaignPoints: [{ amount: 3 }, { amount: -3, rule: 'Penalty', subject: 'A late list' }, { amount: 3 }],
    twentyNil: [{ amount: 12 }],
    opponentsRecord: [{ amount: 0, subject: 'Bold Company' }],
  });
  expect((await csv('standings'))[1]).toBe(
    '1,Ashen Host,Ada of Ash,NECRONS,1,1,0,0,60,55,3,1,0,12,1516,active,"above Bold Company on 20-0 points, 12 to 8"',
  );
  expect((await csv(`standings?at=${battleId}`))[1]).toContain('on campaign points, 3 to 1');

  const { seasonId: first } = await owner.get(`${path}/standings`);
  await owner.post(`${path}/seasons`, { name: 'Summer', kind: 'matched-play' });
  const enter = async (name: string, faction: string, memberId: string) =>
    (await owner.post(`${path}/forces`, { name, faction, memberId })).id;
  const [dynasty, mob] = [await enter('Dynasty', 'Necrons', adaId), await enter('Mob', 'Orks', bramId)];
  const { id: draw } = await fight([dynasty, mob].map((forceId) => ({ forceId, vp: 50 })));
  await owner.post(`${path}/standings/adjustments`, { ...penalty, forceId: dynasty, amount: -1 });
  expect(await owner.get(`${path}/standings`)).toMatchObject({
    tieBreaks: ['record', 'opponentsRecord', 'vp'],
    standings: [{ name: 'Mob', record: 0.5, opponentsRecord: 0.5 }, { record: -0.5 }],
  });

  expect(await ada.get(`${path}/records/players/${adaId}`)).toMatchObject({
    record: { seasons: 2, played: 2, wins: 1, draws: 1, vp: 110, winRate: 0.75, bestRank: 1 },
    forces: [
      { name: 'Dynasty', rank: 2, of: 2 },
      { name: 'Ashen Host', rank: 1 },
    ],
  });
  expect((await csv(`players?at=${battleId}`))[1]).toBe('Ada of Ash,1,1,1,1,0,0,60,55,100');
  expect((await csv('factions')).slice(1, 3)).toEqual(['Necrons,3,3,1,1,1,165,165,50', 'Orks,1,1,0,1,0,50,50,50']);

  const famed = async (query = '') => (await ada.get(`${path}/cards/hall-of-fame?by=kills${query}`)).units;
  expect(await famed('&limit=1')).toMatchObject([{ unitId: ash.troops, force: 'Ashen Host', kills: 2, xp: 1 }]);
  expect(names(await famed())).toEqual(['Troops', 'Troops']);
  const { token } = await owner.post(`${path}/rulings/preview`, { battleId, verdict: 'voided' });
  await owner.post(`${path}/rulings`, { battleId, verdict: 'voided', token, reason: 'Never played' });
  expect([await famed(), (await csv(`hall-of-fame?by=kills&at=${draw}`))[1]]).toEqual([
    [],
    expect.stringMatching(/^Troops,Troops,Ashen Host,Ada of Ash,.*,1,2,0,1,$/),
  ]);

  await owner.post(`${path}/seasons/${first}/close`, {});
  const refusals = await Promise.all([
    owner.refused('post', `${path}/standings/adjustments`, penalty),
    owner.refused('put', `${path}/standings/tie-breaks`, { seasonId: first, tieBreaks: ['vp'] }),
    owner.refused('post', `${path}/imports?season=${first}`, Buffer.from('Name\nCass')),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill('season-closed-conflict'));
});
