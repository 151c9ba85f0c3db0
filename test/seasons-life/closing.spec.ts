import { report, useLeagues } from '../battle-resolution/support';

const { league } = useLeagues();

it('settles a season, freezes it, and takes its forces on to the next, once each', async () => {
  const { path, organiser, ana, ben, cleo, a, b, ...play } = await league();
  const [{ seasonId }] = (await ana.get(`${path}/seasons`)).seasons;
  const season = `${path}/seasons/${seasonId}`;
  const results = `${path}/season-results/${seasonId}`;
  const table = async () => (await ana.get(`${path}/standings?season=${seasonId}`)).standings;
  const c = await play.startForce(cleo, 'Cinder Kin');

  await play.grant(a, { unitId: a.squad, xp: 6, otherHonour: 'Old Grudge', supplyLimit: 200 });
  await play.grant(a, { unitId: a.captain, scar: 'Fatigued', rp: -2 });
  await ana.put(`${path}/forces/${a.forceId}/notes`, { text: 'Woken too early' });
  const claimed = await play.claim({ squad: { kills: 2 } });
  const disputed = await play.open(ben, play.played([10, 90], [undefined, report(b)]));
  await ana.post(`${disputed.at}/dispute`, { statement: 'We never finished.' });
  const planned = await play.open(ana, play.planned());

  expect((await organiser.get(`${path}/battles/unsettled`)).groups).toMatchObject([
    { fate: 'disputed', total: 1, battles: [{ battleId: disputed.battleId }] },
    { fate: 'confirmed', total: 1, battles: [{ sides: [{ name: 'Ashen Host', vp: 60 }, { vp: 55 }] }] },
    { fate: 'called-off', total: 1, battles: [{ battleId: planned.battleId }] },
  ]);
  const { id: next } = await organiser.post(`${path}/seasons`, { name: 'Second Crusade' });
  const carry = `${path}/forces/${a.forceId}/carry-over`;
  expect((await ana.refused('post', carry, {})).code).toBe('season-open-conflict');
  expect((await ana.refused('post', `${season}/close`)).status).toBe(403);
  const closing = await organiser.post(`${season}/close`);
  const statuses = await Promise.all([claimed, disputed, planned].map(async ({ at }) => (await ana.get(at)).status));
  expect(statuses).toEqual(['confirmed', 'disputed', 'called-off']);
  const frozen = await table();
  expect(frozen[0]).toMatchObject({ forceId: a.forceId, played: 1, wins: 1 });

  const voiding = { battleId: claimed.battleId, verdict: 'voided' };
  const refusals = [
    await ana.refused('post', `${path}/forces`, { name: 'Too Late', faction: 'Orks', seasonId }),
    await ana.refused('delete', `${path}/forces/${a.forceId}/units/${a.squad}`),
    await organiser.refused('post', `${path}/cards/${a.forceId}/grants`, { rp: 1, reason: 'A gift' }),
    await organiser.refused('post', `${season}/close`),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(refusals.map(() => 'season-closed-conflict'));
  await expect(play.rule(voiding)).rejects.toThrow('season-closed-conflict');

  const { id: mistake } = await organiser.post(`${results}/awards`, { title: 'Best Sprot', forceId: b.forceId });
  await organiser.delete(`${results}/awards/${mistake}`);
  await organiser.post(`${results}/awards`, { title: 'Best Sport', forceId: b.forceId });
  expect((await ben.refused('post', `${results}/awards`, { title: 'Mine', forceId: b.forceId })).status).toBe(403);
  const awards = [{ title: 'Best Sport', name: 'Brass Court' }];
  expect(await cleo.get(results)).toMatchObject({ closedAt: closing.at, awards });

  // 5 RP to start, 2 taken and 1 for the battle. The squad has 6 XP granted and 1 for fighting.
  const before = await play.cards(a);
  expect((await ana.get(`${path}/forces/carry-over`)).forces).toMatchObject([{ forceId: a.forceId }]);
  expect((await ben.refused('post', carry, {})).status).toBe(403);
  const { id: heir } = await ana.post(carry, {});
  const after = await ana.get(`${path}/cards/${heir}`);
  expect(after).toMatchObject({ seasonId: next, rp: 4, supplyLimit: 1200, supplyUsed: 200, battles: 1, victories: 1 });
  expect(after.cards[0].scars).toHaveLength(1);
  expect(after.cards[1]).toMatchObject({ xp: 7, honours: [{ name: 'Old Grudge' }], tallies: { kills: 2 } });
  const withoutIds = ({ cards }: any) => cards.map(({ unitId, ...card }: any) => card);
  expect(withoutIds(after)).toEqual(withoutIds(before));
  expect(await ana.get(`${path}/forces/${heir}`)).toMatchObject({ supplyLimit: 1200, notes: 'Woken too early' });
  expect((await ana.refused('post', carry, { name: 'Again', afresh: true })).code).toBe('carried-over-conflict');
  expect((await ana.get(`${path}/forces/carry-over`)).forces).toEqual([]);

  await ana.post(`${path}/forces`, { name: 'Cinder Kin', faction: 'Orks' });
  const everyone = { fromSeasonId: seasonId, afresh: true };
  const skipped = [{ forceId: c.forceId, code: 'force-name-conflict' }];
  expect(await organiser.post(`${path}/forces/carry-over`, everyone)).toMatchObject({
    carried: 1,
    already: 1,
    skipped,
  });
  expect(await organiser.post(`${path}/forces/carry-over`, everyone)).toMatchObject({
    carried: 0,
    already: 2,
    skipped,
  });
  const [fresh] = (await ben.get(`${path}/forces?season=${next}&member=${b.memberId}`)).forces;
  expect(await ben.get(`${path}/cards/${fresh.forceId}`)).toMatchObject({ name: 'Brass Court', rp: 5, cards: [] });
  expect(await play.cards(a)).toEqual(before);
  expect(await table()).toEqual(frozen);

  // A ruling in the reopened season changes its own table, and not the force that has gone on.
  await organiser.post(`${season}/reopen`);
  await play.rule(voiding);
  expect((await table()).map(({ played }: any) => played)).toEqual([0, 0, 0]);
  expect(await ana.get(`${path}/cards/${heir}`)).toEqual(after);
  // Correcting the new force plays its history again, which must begin with what it brought.
  const { id: gift } = await organiser.post(`${path}/cards/${heir}/grants`, { rp: 1, reason: 'A slip' });
  await organiser.post(`${path}/cards/${heir}/choices/${gift}/retraction`, { reason: 'A slip' });
  expect(await ana.get(`${path}/cards/${heir}`)).toEqual(after);
  expect((await ana.get(results)).closedAt).toBeUndefined();
  expect(await ana.get(`${results}?at=${closing.events[0].id}`)).toMatchObject({ closedAt: closing.at, awards: [] });
});

it('names allies together, and guests, among what closing would settle', async () => {
  const { path, organiser, ana, cleo, a, b, ...play } = await league();
  const c = await play.startForce(cleo, 'Cinder Kin');
  await play.open(ana, {
    size: 'incursion',
    forces: [
      { forceId: a.forceId, team: 1, vp: 60, report: report(a) },
      { forceId: b.forceId, team: 2, vp: 45 },
      { forceId: c.forceId, team: 1, vp: 60 },
      { guest: { name: 'Passing Wanderer', faction: 'Orks' }, team: 2, vp: 45 },
    ],
  });
  expect((await organiser.get(`${path}/battles/unsettled`)).groups[0].battles[0].sides).toEqual([
    { name: 'Ashen Host', team: 1, vp: 60 },
    { name: 'Cinder Kin', team: 1, vp: 60 },
    { name: 'Brass Court', team: 2, vp: 45 },
    { name: 'Passing Wanderer', team: 2, vp: 45 },
  ]);
});
