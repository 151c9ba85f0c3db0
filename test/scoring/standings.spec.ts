import { useOwnWarledger } from '../support/warledger';
import { day, useCampaigns } from './support';

const warledger = useOwnWarledger();
const { newLeague } = useCampaigns(warledger);
type League = Awaited<ReturnType<typeof newLeague>>;

/** What a win adds to a rating. */
const gain = (winner: number, loser: number) => 32 / (1 + 10 ** ((winner - loser) / 400));
const ratings = (rows: any[]) => Object.fromEntries(rows.map(({ name, elo }) => [name, elo]));
const near = (rating: number) => expect.closeTo(rating, 9);
const scores = (...sides: { forceId: string; vp: number }[]) => sides.map(({ forceId, vp }) => ({ forceId, vp }));

async function rule({ owner, path }: League, terms: object) {
  const { token } = await owner.post(`${path}/rulings/preview`, terms);
  return owner.post(`${path}/rulings`, { ...terms, token, reason: 'Checked with both players' });
}

async function expectLinesToAddUp({ owner, path, table }: League, query = '') {
  for (const row of await table(query)) {
    const { standing, lines } = await owner.get(`${path}/standings/${row.forceId}${query}`);
    const sums = Object.entries<any[]>(lines).map(([figure, own]) => [
      figure,
      own.reduce((sum, line) => sum + line.amount, 0),
    ]);
    const { forceId, name, faction, memberId, rank, above, ...figures } = row;
    expect([standing, Object.fromEntries(sums)]).toEqual([row, figures]);
  }
}

it('lists every force, and moves when the opponent confirms a result', async () => {
  const { path, ada, bram, adaId, bramId, ash, bold, battle, table } = await newLeague();
  const report = battle([ash.side(86), { forceId: bold.forceId, vp: 54 }], { size: 'strike-force' });
  const { id: battleId } = await ada.post(`${path}/battles`, report);
  const none = {
    rank: 1,
    played: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    vp: 0,
    vpAgainst: 0,
    campaignPoints: 0,
    twentyNil: 0,
    record: 0,
    opponentsRecord: 0,
    elo: 1500,
  };
  const ashRow = { ...none, forceId: ash.forceId, name: 'Ashen Host', faction: 'NECRONS', memberId: adaId };
  const boldRow = { ...none, forceId: bold.forceId, name: 'Bold Company', faction: 'NECRONS', memberId: bramId };
  expect(await table()).toEqual([ashRow, boldRow]);

  const because = 'above Bold Company on campaign points, 4 to 1';
  const above = { forceId: bold.forceId, tieBreak: 'campaignPoints', own: 4, theirs: 1, because };
  // No waiting is asked for: a caller sees the consequences of their own write.
  await bram.send('post', `${path}/battles/${battleId}/confirmation`, {});
  expect((await bram.get(`${path}/standings`)).standings).toEqual([
    {
      ...ashRow,
      above,
      record: 1,
      played: 1,
      wins: 1,
      vp: 86,
      vpAgainst: 54,
      campaignPoints: 4,
      twentyNil: 16,
      elo: 1516,
    },
    {
      ...boldRow,
      rank: 2,
      opponentsRecord: 1,
      played: 1,
      losses: 1,
      vp: 54,
      vpAgainst: 86,
      campaignPoints: 1,
      twentyNil: 4,
      elo: 1484,
    },
  ]);
  const { lines } = await bram.get(`${path}/standings/${ash.forceId}`);
  const source = { battleId, eventId: 'scoring.3.0', actor: { memberId: bramId }, at: expect.any(String) };
  expect(lines.campaignPoints).toEqual([{ amount: 4, rule: 'Strike Force win', ...source }]);
  expect(lines.elo).toMatchObject([
    { amount: 1500, actor: { memberId: adaId } },
    { amount: 16, ...source },
  ]);
  for (const route of ['', '/race', `/${ash.forceId}`]) {
    expect((await warledger.stranger().refused('get', `${path}/standings${route}`)).status).toBe(404);
  }
});

it('rates a late result in its place, charts the race in order of play, and pages', async () => {
  const league = await newLeague();
  const { path, owner, bram, ash, bold, newForce, fight, table } = league;
  const cinder = await newForce(bram, 'Cinder Guard');
  await fight([ash.side(60), cinder.side(40)], { playedAt: day(2) });
  expect(ratings(await table())).toEqual({ 'Ashen Host': 1516, 'Cinder Guard': 1484, 'Bold Company': 1500 });

  await fight([ash.side(10), bold.side(90)], { playedAt: day(1) });
  expect(ratings(await table())).toEqual({
    'Bold Company': 1516,
    'Ashen Host': near(1484 + gain(1484, 1500)),
    'Cinder Guard': near(1500 - gain(1484, 1500)),
  });
  await expectLinesToAddUp(league);
  expect((await owner.get(`${path}/standings/race?limit=2`)).forces).toMatchObject([
    {
      name: 'Ashen Host',
      rank: 1,
      points: [
        { at: day(1), campaignPoints: 1 },
        { at: day(2), campaignPoints: 4 },
      ],
    },
    { name: 'Bold Company', rank: 2, points: [{ at: day(1), campaignPoints: 3 }] },
  ]);

  const first = await owner.get(`${path}/standings?limit=2`);
  const last = await owner.get(`${path}/standings?limit=2&after=${first.next}`);
  expect([first.total, last.next, [...first.standings, ...last.standings]]).toEqual([3, undefined, await table()]);
});

it('follows an amendment, a void and a reversal, and keeps every earlier table', async () => {
  const league = await newLeague();
  const { path, owner, bram, ash, bold, newForce, fight, table, setRules } = league;
  const cinder = await newForce(bram, 'Cinder Guard');
  const { id: battleId } = await fight([ash.side(60), bold.side(55)], { playedAt: day(1) });
  const { id: later } = await fight([ash.side(60), cinder.side(40)], { playedAt: day(1) });
  const original = await table();
  await setRules('battleSizes: {change: [{id: incursion, campaignPoints: {win: 10}}]}');

  const amendment = await rule(league, { battleId, verdict: 'amended', scores: scores(ash.side(55), bold.side(60)) });
  const amended = await table();
  expect(amended).toMatchObject([
    { name: 'Ashen Host', wins: 1, losses: 1, campaignPoints: 4, elo: near(1484 + gain(1484, 1500)) },
    { name: 'Bold Company', wins: 1, vp: 60, campaignPoints: 3, elo: 1516 },
    { name: 'Cinder Guard', elo: near(1500 - gain(1484, 1500)) },
  ]);
  expect((await owner.get(`${path}/standings/${bold.forceId}`)).lines.campaignPoints).toMatchObject([
    { amount: 1, rule: 'Incursion loss', battleId },
    { amount: 2, rule: 'Ruling: Incursion win', battleId, rulingId: amendment.id },
  ]);

  const voiding = await rule(league, { battleId, verdict: 'voided' });
  expect(ratings(await table())).toEqual({ 'Ashen Host': 1516, 'Cinder Guard': 1484, 'Bold Company': 1500 });
  await expectLinesToAddUp(league);
  await rule(league, { battleId, verdict: 'reversed', reverses: voiding.id });
  expect(await table()).toEqual(amended);
  expect(await table(`?at=${later}`)).toEqual(original);
  await expectLinesToAddUp(league, `?at=${later}`);

  await warledger.host.services.get('scoring')!.ledger.rebuild();
  await warledger.restart();
  expect(await table()).toEqual(amended);
  await expectLinesToAddUp(league);
});

it('previews the rows that a ruling would change, and lets other battles go on meanwhile', async () => {
  const { id, path, owner, ada, bram, ash, bold, newForce, fight, table } = await newLeague();
  const [cinder, dusk] = [await newForce(ada, 'Cinder Guard'), await newForce(bram, 'Dusk Riders')];
  await fight([cinder.side(100), dusk.side(0)], { size: 'onslaught' });
  const { id: battleId } = await fight([ash.side(60), bold.side(40)]);
  const { log } = warledger.host.services.get('scoring')!.ledger;
  const before = [await table(), await log.end(id)];

  const terms = { battleId, verdict: 'amended', scores: scores(ash.side(40), bold.side(60)) };
  const { token, standings } = await owner.post(`${path}/rulings/preview`, terms);
  const [won, lost] = [
    { rank: 2, campaignPoints: 3, elo: 1516 },
    { rank: 3, campaignPoints: 1, elo: 1484 },
  ];
  expect(standings).toMatchObject([
    { forceId: bold.forceId, name: 'Bold Company', before: lost, after: won },
    { forceId: ash.forceId, name: 'Ashen Host', before: won, after: lost },
  ]);
  expect([await table(), await log.end(id)]).toEqual(before);

  await fight([cinder.side(100), dusk.side(0)]);
  await owner.post(`${path}/rulings`, { ...terms, token, reason: 'The scores were swapped' });
  expect((await table())[1]).toMatchObject(standings[0].after);
});

it('keeps a table for each season, and replays the names and the season of the moment', async () => {
  const { path, owner, ada, ash, bold, newForce, fight, table } = await newLeague();
  const { id: battleId } = await fight([ash.side(50), bold.side(50)]);
  const { seasonId, standings } = await owner.get(`${path}/standings`);
  await ada.patch(`${path}/forces/${ash.forceId}`, { name: 'Ember Host' });
  await owner.post(`${path}/seasons`, { name: 'Season 2' });
  const { forceId } = await newForce(ada, 'Second Wave');

  expect(await table()).toMatchObject([{ name: 'Second Wave', played: 0 }]);
  const drawn = { rank: 1, draws: 1, campaignPoints: 2, twentyNil: 10, elo: 1500 };
  expect(await table(`?season=${seasonId}`)).toMatchObject([{ ...drawn, name: 'Ember Host' }, drawn]);
  expect(await table(`?at=${battleId}`)).toEqual(standings);
  expect((await owner.refused('get', `${path}/standings/${forceId}?at=${battleId}`)).code).toBe('force-not-found');
  expect((await owner.refused('get', `${path}/standings?season=season_${'0'.repeat(20)}`)).code).toBe(
    'season-not-found',
  );
});
