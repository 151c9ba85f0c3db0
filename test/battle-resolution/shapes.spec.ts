import { report, useLeagues } from './support';

const { league } = useLeagues();

it('splits the points of a 3v1v1 among the allies, takes an enemy to confirm it, and follows its rulings', async () => {
  const { a, b, ana, ben, cleo, organiser, startForce, open, cards, standing, rule } = await league();
  const [c, d, e] = [
    await startForce(cleo, 'Cinder Guard'),
    await startForce(cleo, 'Dusk Pact'),
    await startForce(ben, 'Ember Wing'),
  ];
  const { battleId, at } = await open(ana, {
    size: 'strike-force',
    forces: [
      { forceId: a.forceId, team: 1, vp: 70, report: report(a) },
      { forceId: c.forceId, team: 1 },
      { forceId: d.forceId, team: 1 },
      { forceId: b.forceId, vp: 50 },
      { forceId: e.forceId, vp: 30 },
    ],
  });
  expect(await cleo.refused('post', `${at}/confirmation`)).toMatchObject({ code: 'confirmation-forbidden' });
  await ben.post(`${at}/confirmation`);
  const points = async () => (await Promise.all([a, c, d, b, e].map(standing))).map((row) => row.campaignPoints);
  // At Strike Force a win is worth 4 and a loss 1.
  expect(await points()).toEqual([1.34, 1.33, 1.33, 1, 1]);
  expect(await standing(c)).toMatchObject({ wins: 1, vp: 70, vpAgainst: 50 });
  await cleo.post(`${at}/sides`, { forceId: c.forceId, report: report(c) });
  expect(await cards(c)).toMatchObject({ battles: 1, victories: 1 });

  // At Incursion a win is worth 3. The two lone forces are named as the winners, whatever the scores.
  const scores = [
    { forceId: a.forceId, vp: 70 },
    { forceId: b.forceId, vp: 50, won: true },
    { forceId: e.forceId, vp: 30, won: true },
  ];
  const playedAt = '2026-03-02T19:00:00.000Z';
  const amendment = await rule({ battleId, verdict: 'amended', scores, size: 'incursion', playedAt });
  expect(await points()).toEqual([0.34, 0.33, 0.33, 3, 3]);
  expect(await organiser.get(at)).toMatchObject({ size: 'incursion', playedAt });
  expect(await cards(c)).toMatchObject({ battles: 1, victories: 0 });
  await rule({ battleId, verdict: 'reversed', reverses: amendment.id });
  expect(await points()).toEqual([1.34, 1.33, 1.33, 1, 1]);
  expect(await organiser.get(at)).toMatchObject({ size: 'strike-force' });
  await rule({ battleId, verdict: 'voided' });
  expect(await points()).toEqual([0, 0, 0, 0, 0]);

  const refusal = async (...forces: object[]) =>
    (await ana.refused('post', at.replace(/\/[^/]+$/, ''), { size: 'incursion', forces })).code;
  const [own, other] = [{ forceId: a.forceId }, { forceId: b.forceId }];
  expect(await refusal({ ...own, team: 1 }, { ...other, team: 1 })).toBe('bad-forces');
  expect(await refusal({ ...own, team: 1, vp: 5 }, { forceId: c.forceId, team: 1, vp: 6 }, { ...other, vp: 1 })).toBe(
    'allies-differ',
  );
  expect(await refusal({ ...own, vp: 5, won: true }, { ...other, vp: 1, won: true })).toBe('all-won');
});

it('advances a force that fought a guest, marks the battle unconfirmed, and ranks it only if the league allows', async () => {
  const { a, ana, organiser, path, open, cards, card, standing } = await league();
  const guest = { name: 'Passing Wanderer', faction: 'Orks' };
  const fight = () =>
    open(ana, {
      size: 'incursion',
      forces: [
        { forceId: a.forceId, vp: 60, report: report(a) },
        { guest, vp: 20 },
      ],
    });

  const { at } = await fight();
  expect(await ana.get(at)).toMatchObject({
    status: 'unconfirmed',
    unranked: true,
    guests: [{ ...guest, outcome: 'loss' }],
  });
  expect(await cards(a)).toMatchObject({ battles: 1, victories: 1 });
  expect((await card(a, a.squad)).xp).toBe(1);
  expect(await standing(a)).toMatchObject({ played: 0 });

  await organiser.patch(path, { countGuestBattles: true });
  await fight();
  expect(await standing(a)).toMatchObject({ played: 1, wins: 1, campaignPoints: 3 });
  expect((await ana.get(`${path}/standings`)).total).toBe(2);
  expect(JSON.stringify(await ana.get(`${path}/events?after=0&limit=500`))).not.toContain(guest.name);
});

it('takes only scores in matched play, and gives no card', async () => {
  const { ana, ben, organiser, path, open } = await league();
  const { id: seasonId } = await organiser.post(`${path}/seasons`, { name: 'Spring Open', kind: 'matched-play' });
  const enter = async (player: typeof ana, name: string) =>
    (await player.post(`${path}/forces`, { seasonId, name, faction: 'Necrons' })).id;
  const forces = [{ forceId: await enter(ana, 'Ash') }, { forceId: await enter(ben, 'Bone') }];
  const { at } = await open(ana, { size: 'strike-force', forces });
  expect(await ana.refused('put', `${at}/picks`, { agendas: [] })).toMatchObject({ code: 'scores-only' });

  const scores = forces.map((force, index) => ({ ...force, vp: [86, 54][index] }));
  await ana.post(`${at}/scores`, { scores });
  await ben.post(`${at}/scores`, { scores });
  const battle = await ana.get(at);
  expect([battle.status, battle.forces.flatMap((side: any) => side.waitingTo)]).toEqual(['confirmed', []]);
  const { standings } = await ana.get(`${path}/standings?season=${seasonId}`);
  expect(standings).toMatchObject([
    { name: 'Ash', wins: 1, twentyNil: 16 },
    { name: 'Bone', twentyNil: 4 },
  ]);
  expect(await ana.refused('get', `${path}/cards/${forces[0].forceId}`)).toMatchObject({ status: 404 });
});
