import { POSITIONS_HEADER } from '@warledger/contracts';
import { eventually, User, useOwnWarledger } from '../support/warledger';
import { platform, report, table, typesOf, useLeagues } from './support';

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger);
const idsOf = (page) => page.battles.map(({ battleId }) => battleId);

describe('reporting a battle', () => {
  it('applies kills, casualties, the mark and RP from one submission, before the opponent answers', async () => {
    const { ana, a, claim, cards, card, standing } = await league();
    const { at } = await claim({
      captain: { kills: 3 },
      squad: { outOfAction: table(1), scar: 'Fatigued' },
      marked: [a.captain],
    });

    // 1 for taking part, 1 for the third kill and 3 for the mark.
    expect(await card(a, a.captain)).toMatchObject({ xp: 5, tallies: { kills: 3 } });
    expect(await card(a, a.squad)).toMatchObject({ xp: 1, scars: ['Fatigued'] });
    expect(await cards(a)).toMatchObject({ rp: 6, battles: 1, victories: 0 });
    expect(await standing(a)).toMatchObject({ played: 0 });
    const battle = await ana.get(at);
    expect(battle).toMatchObject({ status: 'awaiting-confirmation', claimedBy: a.forceId });
    expect(battle.forces[0].side.units).toMatchObject([
      { name: 'Captain', points: 100, scars: [] },
      { name: 'Squad', points: 100, scars: [], destroyed: true },
    ]);
  });

  it('confirms the result when the other side files the same scores, in any order', async () => {
    const { ben, a, b, claim, scores, standing, cards } = await league();
    const { at } = await claim();

    const receipt = await ben.post(`${at}/sides`, { report: report(b), scores: scores(60, 55).reverse() });

    expect(typesOf(receipt)).toEqual(['SideFiled', 'BattleConfirmed']);
    expect(await ben.get(at)).toMatchObject({
      status: 'confirmed',
      confirmedBy: 'opponent',
      forces: [{ outcome: 'win' }, { outcome: 'loss' }],
    });
    expect(await standing(a)).toMatchObject({ wins: 1, vp: 60, elo: 1516 });
    expect(await cards(a)).toMatchObject({ victories: 1 });
    expect(await ben.refused('post', `${at}/sides`, { report: report(b) })).toMatchObject({
      status: 409,
      code: 'side-filed-conflict',
    });
  });

  it('lets the opponent confirm in one tap and file later, but not the claimant or a bystander', async () => {
    const { ana, ben, cleo, organiser, b, claim, card } = await league();
    const { at } = await claim();

    expect(await ana.refused('post', `${at}/confirmation`)).toMatchObject({ code: 'confirmation-forbidden' });
    expect(await cleo.refused('post', `${at}/confirmation`)).toMatchObject({ status: 403, code: 'battle-forbidden' });
    expect(await warledger.stranger().refused('post', `${at}/confirmation`)).toMatchObject({ status: 401 });
    await ben.post(`${at}/confirmation`);
    expect((await ben.get(at)).forces[1]).toMatchObject({ filed: false, waitingTo: ['file'] });
    expect(await ben.refused('post', `${at}/confirmation`)).toMatchObject({ code: 'confirmed-conflict' });
    await ben.post(`${at}/sides`, { report: report(b) });
    expect(await card(b, b.squad)).toMatchObject({ xp: 1 });

    const second = await claim();
    await organiser.post(`${second.at}/confirmation`);
    expect(await ana.get(second.at)).toMatchObject({ confirmedBy: 'organiser' });
  });

  it("confirms an organiser's filing of all sides, and refuses it whole if one is illegal", async () => {
    const { organiser, battles, a, b, played, open, cards, standing } = await league();
    const leaderless = { units: [{ unitId: b.squad }] };

    const problem = await organiser.refused('post', battles, played([50, 50], [report(a), leaderless]));
    expect(problem).toMatchObject({ status: 422, code: 'no-character' });
    expect(idsOf(await organiser.get(battles))).toEqual([]);
    expect(await cards(a)).toMatchObject({ battles: 0 });

    const { at } = await open(organiser, played([50, 50], [report(a), report(b)]));
    expect(await organiser.get(at)).toMatchObject({ status: 'confirmed', confirmedBy: 'organiser' });
    expect(await standing(b)).toMatchObject({ draws: 1 });
  });

  it("keeps players from filing another's side or a battle that is not theirs", async () => {
    const { ana, cleo, battles, a, b, played, claim, startForce } = await league();
    const forbidden = { status: 403, code: 'force-forbidden' };

    expect(await ana.refused('post', battles, played([60, 55], [report(a), report(b)]))).toMatchObject(forbidden);
    expect(await cleo.refused('post', battles, played([60, 55], []))).toMatchObject({ code: 'battle-forbidden' });
    const { at } = await claim();
    expect(await ana.refused('post', `${at}/sides`, { forceId: b.forceId, report: report(b) })).toMatchObject(
      forbidden,
    );
    const forces = [{ forceId: a.forceId }, { forceId: (await startForce(ana, 'Second Host')).forceId }];
    expect(await ana.refused('post', battles, { size: 'incursion', forces })).toMatchObject({ code: 'own-opponent' });
  });

  it('shows nothing of a private league to an outsider', async () => {
    const { battles, claim } = await league({ visibility: 'private' });
    const { at } = await claim();
    for (const path of [battles, at]) {
      expect(await warledger.stranger().refused('get', path)).toMatchObject({ status: 404 });
    }
  });

  it('names what is wrong with a report, and records nothing', async () => {
    const { path, organiser, ana, ben, battles, a, b, played, startForce } = await league();
    await organiser.post(`${path}/seasons`, { name: 'Second season' });
    const newcomer = await startForce(ben, 'Late Court');
    const sound = played([60, 55], [report(a)]);
    const [mine] = sound.forces;
    const cases: [object, string][] = [
      [{ playedAt: new Date(Date.now() + 3_600_000).toISOString() }, 'played-in-future'],
      [{ playedAt: '2025-02-30T10:00:00Z' }, 'invalid-request'],
      [{ playedAt: '0026-01-01T10:00:00Z' }, 'played-too-early'],
      [{ size: 'apocalypse' }, 'unknown-battle-size'],
      [{ mission: 'picnic' }, 'unknown-mission'],
      [{ forces: [mine, { forceId: a.forceId, vp: 1 }] }, 'bad-forces'],
      [{ forces: [mine, { forceId: b.forceId }] }, 'bad-scores'],
      [{ forces: [mine, { forceId: b.forceId, vp: 550 }] }, 'score-too-high'],
      [{ forces: [mine, { forceId: newcomer.forceId, vp: 1 }] }, 'different-seasons'],
      [{ forces: [mine, { forceId: `force_${'0'.repeat(20)}`, vp: 1 }] }, 'force-not-found'],
      [played([60, 55], [report(b)]), 'unknown-unit'],
      [played([60, 55], [report(a, { squad: { destroyed: true } })]), 'test-needed'],
      [played([60, 55], [report(a, { squad: { outOfAction: platform(6) } })]), 'not-rolled'],
    ];
    for (const [change, code] of cases) {
      expect(await ana.refused('post', battles, { ...sound, ...change })).toMatchObject({ code });
    }
    expect(idsOf(await ana.get(battles))).toEqual([]);
  });

  it('counts a report sent twice at once only once', async () => {
    const { ana, battles, a, played, cards } = await league();
    const headers = { 'idempotency-key': 'one-report', prefer: 'wait=30' };
    const send = () => ana.send('post', battles, played([60, 55], [report(a)]), headers);

    const [first, second] = await Promise.all([send(), send()]);

    expect([first.status, second.status]).toEqual([201, 201]);
    expect(second.body).toEqual(first.body);
    expect(await cards(a)).toMatchObject({ battles: 1 });
  });

  it('holds rewards until confirmation in a league that asks for it', async () => {
    const { ana, ben, a, b, claim, card } = await league({ holdRewards: true });
    const { at } = await claim();
    expect(await card(a, a.squad)).toMatchObject({ xp: 0 });
    expect((await ana.get(at)).forces[0].held).toBe(true);

    await ben.post(`${at}/confirmation`);
    await ben.post(`${at}/sides`, { report: report(b) });

    expect(await card(a, a.squad)).toMatchObject({ xp: 1 });
    expect(await card(b, b.squad)).toMatchObject({ xp: 1 });
    expect((await ana.get(at)).forces[0].held).toBe(false);
  });
});

describe('a dry run', () => {
  it('shows what each unit would gain, with warnings, and writes nothing', async () => {
    const { ben, b, claim, scores, cards } = await league();
    const { at } = await claim();
    const details = { captain: { kills: 6 }, squad: { outOfAction: table(1), scar: 'Fatigued' }, marked: [b.captain] };

    const response = await ben.send('post', `${at}/sides/dry-run`, {
      report: report(b, details),
      scores: scores(55, 60),
    });

    expect(response.body).toMatchObject({ accepted: true, opensDispute: true });
    expect(response.body.sides).toMatchObject([
      {
        rp: 1,
        warnings: ['Brass Court reports 6 kills against an army of 2 units'],
        units: [
          { xp: 6, ranks: ['Blooded'] },
          { xp: 1, scars: ['Fatigued'] },
        ],
      },
    ]);
    expect(response.headers[POSITIONS_HEADER]).toBeUndefined();
    expect(await ben.get(at)).toMatchObject({ status: 'awaiting-confirmation' });
    expect(await cards(b)).toMatchObject({ battles: 0 });
  });

  it('lists all that is wrong with an army, for its own player only', async () => {
    const { ana, ben, battles, a, played } = await league();
    const body = played([60, 55], [{ units: [{ unitId: a.squad }], faction: 'Orks' }]);

    const { accepted, refusals } = await ana.post(`${battles}/dry-run`, body);

    expect(accepted).toBe(false);
    expect(refusals.map(({ code }) => code)).toEqual(['wrong-faction', 'no-character']);
    expect(await ben.refused('post', `${battles}/dry-run`, body)).toMatchObject({ status: 403 });
  });
});

describe('the list of battles', () => {
  it('pages from the latest played, and filters by season, force, member, status and what waits', async () => {
    const { path, organiser, ana, cleo, battles, a, b, played, open, startForce } = await league();
    const c = await startForce(cleo, 'Cinder Pact');
    const on = (day: number) => ({ playedAt: `2024-03-0${day}T20:00:00+01:00` });
    const waiting = await open(ana, played([60, 55], [report(a)], on(2)));
    const done = await open(organiser, played([60, 55], [report(a), report(b)], on(1)));
    const forces = [
      { forceId: c.forceId, vp: 9, report: report(c) },
      { forceId: a.forceId, vp: 8 },
    ];
    const other = await open(cleo, { size: 'incursion', forces, ...on(3) });
    const list = async (query: string) => idsOf(await ana.get(`${battles}?${query}`));

    const first = await ana.get(`${battles}?limit=2`);
    expect(idsOf(first)).toEqual([other.battleId, waiting.battleId]);
    expect(first.battles[1]).toMatchObject({
      playedAt: '2024-03-02T19:00:00.000Z',
      forces: [
        { name: 'Ashen Host', waitingTo: [] },
        { name: 'Brass Court', waitingTo: ['confirm', 'file'] },
      ],
    });
    const last = await ana.get(`${battles}?limit=2&before=${first.next}`);
    expect([idsOf(last), last.next]).toEqual([[done.battleId], undefined]);
    expect(await list(`force=${b.forceId}`)).toEqual([waiting.battleId, done.battleId]);
    expect(await list(`member=${c.memberId}`)).toEqual([other.battleId]);
    expect(await list(`member=${c.memberId}&force=${b.forceId}`)).toEqual([]);
    expect(await list('status=confirmed')).toEqual([done.battleId]);
    expect(await list(`waitingFor=${b.memberId}`)).toEqual([waiting.battleId]);
    expect(await list(`waitingFor=${a.memberId}`)).toEqual([other.battleId]);
    expect((await list('waiting=true')).sort()).toEqual([waiting.battleId, other.battleId].sort());
    expect(await list(`season=${first.battles[0].seasonId}`)).toHaveLength(3);
    expect(await list(`season=${(await organiser.post(`${path}/seasons`, { name: 'Next' })).id}`)).toEqual([]);
  });

  it('shows a battle as it stood just after an event', async () => {
    const { ana, ben, battles, a, played } = await league();
    const { id, events } = await ana.post(battles, played([60, 55], [report(a)]));
    await ben.post(`${battles}/${id}/confirmation`);

    const then = await ben.get(`${battles}/${id}?at=${encodeURIComponent(events.at(-1).id)}`);

    expect(then.status).toBe('awaiting-confirmation');
    expect((await ben.get(`${battles}/${id}`)).status).toBe('confirmed');
  });
});

describe('a force that fights again', () => {
  it('takes its new scar into the next battle, while the first awaits confirmation', async () => {
    const { ana, battles, a, played } = await league();
    // With no positions carried, only the service's own wait can bring the scar in.
    const file = (details: object) =>
      new User(ana.url, ana.headers).send('post', battles, played([60, 55], [report(a, details)]));

    await file({ squad: { outOfAction: table(1), scar: 'Fatigued' } });
    const second = await file({});

    expect(second.body.events.at(-1).data.side.units[1].scars).toEqual(['Fatigued']);
  });

  it('is asked to wait while its cards do not show its last battle', async () => {
    const { ana, battles, a, played } = await league();
    const file = () => new User(ana.url, ana.headers).send('post', battles, played([60, 55], [report(a)]));
    await warledger.host.services.get('crusade-progression')!.ledger.inbox.stop();

    expect((await file()).status).toBe(201);
    expect((await file()).body).toMatchObject({ status: 503, detail: expect.stringContaining('cards of Ashen Host') });

    await warledger.restart();
    await eventually(async () => expect((await file()).status).toBe(201));
  });
});
