import request from 'supertest';
import { foundLeague, useWarledger, type User } from '../support/warledger';

const warledger = useWarledger();
let owner: User, deputy: User;
beforeAll(async () => {
  [owner, deputy] = await Promise.all(['Warden', 'Deputy'].map(warledger.signUp));
});

const sheet = (...rows: string[]) => Buffer.from(rows.join('\n'));
const table = async (path: string) =>
  (await owner.get(`${path}/standings`)).standings.map(({ name, played, wins, vp, campaignPoints, elo }) => ({
    name,
    played,
    wins,
    vp,
    campaignPoints,
    elo,
  }));
const download = (path: string) =>
  request(warledger.host.url).get(`/api/v1${path}`).set(owner.headers).responseType('blob').expect(200);
const NOTHING = { members: 0, forces: 0, results: 0, remaining: 0, errors: [] };

it('moves a league in from a spreadsheet, adds nothing twice, and moves it out again', async () => {
  const { path, admit } = await foundLeague(owner, { timeZone: 'Pacific/Auckland' });
  const deputyId = await admit(deputy);
  const deputyJoined = new Date().toISOString();
  const file = sheet(
    'Date,Player 1,Faction 1,Score 1,Player 2,Faction 2,Score 2',
    '03/04/2025,Ada,Necrons,86,=Bram,Orks,54',
    '03/04/2025,Ada,Necrons,86,=Bram,Orks,54',
    '05/04/2025,Warden,Orks,lots,Ada,,10',
    '05/04/2025,warden,Orks,50,ADA,,50',
  );
  expect((await deputy.refused('post', `${path}/imports`, file)).status).toBe(403);
  expect((await owner.post(`${path}/imports/preview`, file)).question).toMatchObject({
    row: 2,
    dayFirst: '2025-04-03',
  });
  expect((await owner.refused('post', `${path}/imports`, file)).code).toBe('dates-ambiguous');
  expect((await owner.refused('post', `${path}/imports?dates=day-first`, file)).code).toBe('sheet-has-errors');
  expect(await owner.post(`${path}/imports/preview?dates=day-first`, file)).toMatchObject({
    members: ['Ada', '=Bram'],
    forces: [{ name: 'Necrons' }, { name: 'Orks' }, { name: 'Orks 2', player: 'Warden' }],
    results: [{ row: 2 }, { row: 3 }, { row: 5, day: '2025-04-05' }],
    errors: [{ row: 4 }],
    notes: [{ row: 3 }],
  });
  expect(await table(path)).toEqual([]);

  const twice = [1, 2].map(() => owner.post(`${path}/imports?dates=day-first&skipErrors=true`, file));
  expect((await Promise.all(twice)).map(({ results }) => results).sort()).toEqual([0, 3]);
  expect(await table(path)).toMatchObject([
    { name: 'Necrons', played: 3, wins: 2, vp: 222, campaignPoints: 4 + 4 + 3 },
    { name: 'Orks 2', campaignPoints: 3 },
    { name: 'Orks', campaignPoints: 2 },
  ]);
  const [drawn, second] = (await owner.get(`${path}/battles`)).battles;
  expect(second).toMatchObject({ status: 'confirmed', playedAt: '2025-04-02T23:00:00.000Z' });

  // Another organiser brings the same games, saved another way and with one more, after a void and an amendment.
  const scores = drawn.forces.map(({ forceId }, index) => ({ forceId, vp: 60 + index }));
  for (const terms of [
    { battleId: second.battleId, verdict: 'voided' },
    { battleId: drawn.battleId, verdict: 'amended', scores },
  ]) {
    const { token } = await owner.post(`${path}/rulings/preview`, terms);
    await owner.post(`${path}/rulings`, { ...terms, token, reason: 'Checked' });
  }
  await owner.put(`${path}/members/${deputyId}/role`, { role: 'organiser' });
  const extended = sheet(
    'Player;Opponent;Result;Played',
    'Ada;Warden;50-50;5 Apr 2025',
    ...Array<string>(3).fill('=Bram;Ada;54-86;2025-04-03'),
  );
  expect(await deputy.post(`${path}/imports`, extended)).toEqual({ ...NOTHING, results: 1 });
  expect(await owner.post(`${path}/imports`, extended)).toEqual(NOTHING);

  const linesAt = async (at: string) => {
    const files = ['members', 'forces', 'battles'].map((name) => download(`${path}/exports/${name}?at=${at}`));
    return (await Promise.all(files)).map(({ body }) => body.toString().trim().split('\r\n').slice(1));
  };
  expect(await linesAt(deputyJoined)).toEqual([
    [expect.stringMatching(/^Deputy,player,/), expect.stringMatching(/^Warden,owner,/)],
    [],
    [],
  ]);
  // Before the rulings, the voided game counted and the amended one was a draw.
  const won = expect.stringContaining(',86,win,');
  expect((await linesAt(drawn.battleId))[2]).toEqual([won, won, expect.stringContaining(',50,draw,')]);

  const [ada, warden, bram] = (await owner.get(`${path}/standings`)).standings;
  await deputy.post(`${path}/battles`, {
    size: 'onslaught',
    forces: [
      { forceId: warden.forceId, team: 1, vp: 30, won: true },
      { forceId: bram.forceId, team: 1 },
      { forceId: ada.forceId, team: 2, vp: 70 },
      { guest: { name: 'Passer-by', faction: 'Orks' }, team: 2 },
    ],
  });
  const battles = await download(`${path}/exports/battles`);
  expect(battles.headers['content-disposition']).toMatch(/filename="test-league-[a-z0-9-]+-battles\.csv"/);
  expect(battles.body.toString()).toContain(",'=Bram,Orks,");
  for (const name of ['members', 'forces', 'battles']) {
    expect(await owner.post(`${path}/imports`, (await download(`${path}/exports/${name}`)).body)).toEqual(NOTHING);
  }
  const other = await foundLeague(owner, { timeZone: 'Pacific/Auckland' });
  expect(await owner.post(`${other.path}/imports`, battles.body)).toEqual({
    ...NOTHING,
    members: 2,
    forces: 3,
    results: 4,
  });
  expect(await table(other.path)).toEqual(await table(path));
});

it('goes on where a long import stopped', async () => {
  const { path } = await foundLeague(owner);
  const file = sheet('Name', ...Array.from({ length: 203 }, (_, n) => `Recruit ${n}`));
  expect(await owner.post(`${path}/imports`, file)).toEqual({ ...NOTHING, members: 200, remaining: 3 });
  expect(await owner.post(`${path}/imports`, file)).toEqual({ ...NOTHING, members: 3 });
  expect((await owner.get(`${path}/members`)).members).toHaveLength(204);
});

it('says when it names a member after a force', async () => {
  const { path } = await foundLeague(owner);
  const file = sheet('Name;Faction;Force', 'Ada;Necrons;Ashen Host', ';Orks;Rustjaw Mob');
  expect(await owner.post(`${path}/imports/preview`, file)).toMatchObject({
    members: ['Ada', 'Rustjaw Mob'],
    notes: [{ row: 3, detail: 'No player is named for Rustjaw Mob, so a member of that name is added.' }],
  });
});
