import { report, useLeagues, type Force } from '../battle-resolution/support';
import { daysAgo, pace, secondWeek } from './support';

const { league } = useLeagues();

it('pays a player for four games in week 2, across their forces, and still pays the opponent in the fifth', async () => {
  const l = await league();
  const { path, organiser, ana, a, b } = l;
  const [second, c] = await Promise.all([l.startForce(ana, 'Amber Host'), l.startForce(l.cleo, 'Cinder Choir')]);
  const game = (own: Force, enemy: Force, more = {}) => ({
    size: 'incursion',
    forces: [
      { forceId: own.forceId, vp: 60, report: report(own) },
      { forceId: enemy.forceId, vp: 40, report: report(enemy) },
    ],
    ...more,
  });
  const games = async (force: Force) => (await ana.get(`${path}/cards/${force.forceId}/pacing`)).games;

  // A game from before the cap was set counts towards it.
  const first = await l.open(organiser, game(a, b, { playedAt: daysAgo(8) }));
  await pace(l, { gamesPerPeriod: 2 });
  await l.open(organiser, game(a, b));
  await l.open(organiser, game(second, b));
  expect(await games(a)).toMatchObject({ period: 2, allowed: 4, used: 3, left: 1 });
  await l.open(organiser, game(a, c));
  expect(await l.cards(a)).toMatchObject({ rp: 8, battles: 3 });

  const forecast = await organiser.post(`${l.battles}/dry-run`, game(a, c));
  expect(forecast.sides).toMatchObject([
    { rp: 0, unrewarded: true, units: [{ xp: 0 }, { xp: 0 }] },
    { rp: 1, units: [{ xp: 1 }, { xp: 1 }] },
  ]);
  const fifth = await l.open(organiser, game(a, c));
  expect(await l.cards(a)).toMatchObject({ rp: 8, cards: [{ xp: 3 }, { xp: 3 }], unrewardedBattles: [fifth.battleId] });
  expect(await l.cards(c)).toMatchObject({ rp: 7, cards: [{ xp: 2 }, { xp: 2 }] });
  expect(await l.standing(a)).toMatchObject({ wins: 4 });

  // A void frees a place for the next game, and the extra one stays unpaid.
  await l.rule({ battleId: first.battleId, verdict: 'voided' });
  expect(await l.cards(a)).toMatchObject({ rp: 7, unrewardedBattles: [fifth.battleId] });
  expect(await games(second)).toMatchObject({ used: 3, left: 1 });

  // Two forces of one player in a team battle need a place each, and a guest needs none.
  const allies = [a, second].map((force) => ({ forceId: force.forceId, team: 1, vp: 60, report: report(force) }));
  const teamBattle = { size: 'incursion', forces: [...allies, { guest: { name: 'Gwen', faction: 'Orks' }, vp: 40 }] };
  expect((await organiser.post(`${l.battles}/dry-run`, teamBattle)).sides).toMatchObject([
    { rp: 1 },
    { rp: 0, unrewarded: true },
  ]);

  await Promise.all([l.open(organiser, game(a, b)), l.open(organiser, game(second, c))]);
  const [one, other] = await Promise.all([l.cards(a), l.cards(second)]);
  expect(one.rp + other.rp).toBe(7 + 6 + 1);
  expect(await games(a)).toMatchObject({ used: 4, left: 0 });

  const { battleId } = await l.open(organiser, teamBattle);
  for (const force of [a, second]) expect((await l.cards(force)).unrewardedBattles).toContain(battleId);
});

it("grants a late joiner three promotions once, and holds armies and forces to the season's limits", async () => {
  const l = await league();
  const { path, organiser, ana, ben, a, b } = l;
  const third = await l.addUnit(ana, a.forceId, 'Guard');
  const unitIds = [a.captain, a.squad, third];
  const grant = `${path}/cards/${a.forceId}/late-grant`;
  const lateJoiners = { from: daysAgo(-2).slice(0, 10), promotions: 3, rp: 2, supplyLimit: 250 };

  const seasonId = await pace(l, { lateJoiners });
  const pacing = `${path}/pacing/${seasonId}`;
  const before = new Date().toISOString();
  expect(await ana.refused('post', grant, { unitIds })).toMatchObject({ code: 'not-late' });
  expect(await organiser.refused('put', pacing, secondWeek({ startsOn: '2027-02-30' }))).toMatchObject({
    code: 'bad-day',
  });
  await pace(l, { lateJoiners: { ...lateJoiners, from: daysAgo(1).slice(0, 10) }, maxGap: 1, forcesPerPlayer: 2 });
  expect((await ana.get(`${pacing}?at=${before}`)).pacing).toEqual(secondWeek({ lateJoiners }));

  const wait = { prefer: 'wait=30' };
  const twice = await Promise.all([1, 2].map(() => ana.send('post', grant, { unitIds }, wait)));
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  const promoted = { xp: 6, rank: 'Blooded', honoursToChoose: 1 };
  expect(await l.cards(a)).toMatchObject({ rp: 7, cards: [promoted, promoted, promoted] });
  expect(await ana.get(`${path}/forces/${a.forceId}`)).toMatchObject({ supplyLimit: 1250 });
  expect(await ana.get(`${path}/cards/${a.forceId}/pacing`)).toEqual({});

  await ana.post(`${path}/cards/${a.forceId}/choices/${twice.find(({ ok }) => ok)!.body.id}/retraction`, {});
  expect(await l.cards(a)).toMatchObject({ rp: 5, supplyLimit: 1000, cards: [{ xp: 0 }, { xp: 0 }, { xp: 0 }] });
  await ana.post(grant, { unitIds: [third] });

  await l.grant(a, { unitId: a.captain, otherHonour: 'Old Glory' });
  await l.grant(a, { unitId: a.squad, otherHonour: 'Old Grudge' });
  expect(await ana.refused('post', l.battles, l.played([60, 55], [report(a)]))).toMatchObject({
    code: 'gap-too-wide',
    detail: expect.stringContaining('2 Crusade points against at most 0'),
  });
  const { at } = await l.open(ana, l.planned());
  expect(await ana.refused('put', `${at}/muster`, report(a))).toMatchObject({ code: 'gap-too-wide' });
  await ana.put(`${at}/muster`, { units: [{ unitId: a.captain }, { unitId: third }] });

  const start = (name: string) => ben.send('post', `${path}/forces`, { name, faction: 'Orks' }, wait);
  expect((await Promise.all(['Gold', 'Tin'].map(start))).map(({ status }) => status).sort()).toEqual([201, 422]);
  const attendance = `${path}/forces/${b.forceId}/attendance`;
  await ben.put(attendance, { attendance: 'dropped' });
  expect((await start('Lead')).status).toBe(201);
  expect(await ben.refused('put', attendance, { attendance: 'active' })).toMatchObject({ code: 'too-many-forces' });
});
