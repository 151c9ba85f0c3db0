import { createHash } from 'node:crypto';
import { eventually, useOwnWarledger } from '../support/warledger';
import { report, typesOf, useLeagues } from './support';

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger);

async function mustered(settings: object = {}) {
  const made = await league(settings);
  const { ana, ben, a, b, open, planned } = made;
  const battle = await open(ana, planned());
  await ana.put(`${battle.at}/muster`, report(a));
  await ben.put(`${battle.at}/muster`, report(b));
  return { ...made, ...battle };
}

describe('mustering', () => {
  it('checks the army, and binds the report to it', async () => {
    const { ana, ben, a, open, planned, scores, addUnit } = await league();
    const { at } = await open(ana, planned());
    const giant = await addUnit(ana, a.forceId, 'Giant', { points: 700 });
    const put = (user, body: object) => user.refused('put', `${at}/muster`, body);
    expect(await put(ana, { units: [{ unitId: a.squad }] })).toMatchObject({ code: 'no-character' });
    expect(await put(ben, { forceId: a.forceId, ...report(a) })).toMatchObject({ code: 'force-forbidden' });

    await ana.put(`${at}/muster`, report(a, { detachment: 'Phalanx' }));

    expect(await ben.get(at)).toMatchObject({ status: 'planned', forces: [{ army: { points: 200 } }, {}] });
    const others = [
      { units: [{ unitId: a.captain }] },
      { units: [...report(a).units, { unitId: giant }] },
      report(a, { detachment: 'Legion' }),
    ];
    for (const other of others) {
      const problem = await ana.refused('post', `${at}/sides`, { report: other, scores: scores(1, 2) });
      expect(problem.code).toBe('not-as-mustered');
    }
    expect(await ana.refused('post', `${at}/sides`, { report: report(a) })).toMatchObject({ code: 'scores-needed' });
    await ana.post(`${at}/sides`, { report: report(a), scores: scores(1, 2) });
    expect((await ana.get(at)).forces[0].side.detachment).toBe('Phalanx');
  });

  it('gives the Underdog its Blessings, which then count in its report', async () => {
    const { ana, ben, a, b, open, planned, scores, grant, card } = await league();
    for (const name of ['I', 'II', 'III', 'IV', 'V'])
      await grant(b, { unitId: b.captain, otherHonour: `Laurel ${name}` });
    const { at } = await open(ana, planned());
    const picks = { agendas: [], blessings: ["What Doesn't Kill You..."] };
    await ana.put(`${at}/muster`, report(a));
    expect(await ana.refused('put', `${at}/picks`, picks)).toMatchObject({ code: 'muster-needed' });
    await ben.put(`${at}/muster`, report(b));

    expect((await ana.get(at)).forces.map(({ underdog }) => underdog)).toEqual([{ gap: 5, blessings: 1 }, undefined]);
    expect(await ben.refused('put', `${at}/picks`, picks)).toMatchObject({ code: 'too-many-blessings' });
    await ana.put(`${at}/picks`, picks);
    expect(await ben.refused('put', `${at}/muster`, report(b))).toMatchObject({ code: 'mustered-conflict' });
    await ana.post(`${at}/sides`, { report: report(a), scores: scores(1, 2) });

    expect(await card(a, a.squad)).toMatchObject({ xp: 2 });
  });
});

describe('sealed Agendas', () => {
  it('stay secret from everyone else until both are in, and then bind the report', async () => {
    const { id, organiser, ana, ben, a, at, scores, card } = await mustered();
    const three = { agendas: ['headhunters', 'forward-observers', 'malefic-hunter'] };
    expect(await ana.refused('put', `${at}/picks`, three)).toMatchObject({ code: 'too-many-agendas' });

    const sealed = await ana.put(`${at}/picks`, { agendas: ['Headhunters', 'forward-observers'] });

    expect((await ana.get(at)).forces[0].picks).toMatchObject({ sealed: true, agendas: three.agendas.slice(0, 2) });
    const log = await warledger.host.services.get('battle-resolution')!.ledger.log.read(id, 0);
    expect(log).toHaveLength(4);
    for (const seen of [log, await ben.get(at), await organiser.get(at), await warledger.stranger().get(at)]) {
      expect(JSON.stringify(seen)).not.toMatch(/headhunters/i);
    }

    const { events } = await ben.put(`${at}/picks`, { agendas: ['malefic-hunter'] });

    const { salt, agendas } = events.find(({ data }) => data.salt && data.forceId === a.forceId).data;
    const digest = createHash('sha256').update(salt + JSON.stringify(agendas));
    expect(digest.digest('hex')).toBe(sealed.events[0].data.pickDigest);
    expect((await ben.get(at)).forces[0].picks).toMatchObject({ sealed: false, agendas });
    expect(await ana.refused('put', `${at}/picks`, { agendas: [] })).toMatchObject({ code: 'revealed-conflict' });
    const achieving = (agenda: string) => ({
      report: report(a, { agendas: [{ id: agenda, achievements: [{ unitId: a.squad }] }] }),
      scores: scores(60, 55),
    });
    expect(await ana.refused('post', `${at}/sides`, achieving('malefic-hunter'))).toMatchObject({ code: 'not-picked' });
    await ana.post(`${at}/sides`, achieving('headhunters'));
    expect(await card(a, a.squad)).toMatchObject({ xp: 3 });
  });

  it('are revealed when both sides seal at the same moment', async () => {
    const { ana, ben, at } = await mustered();
    await Promise.all([ana, ben].map((player) => player.put(`${at}/picks`, { agendas: ['headhunters'] })));
    expect((await ana.get(at)).forces.map(({ picks }) => picks.sealed)).toEqual([false, false]);
  });

  it('are revealed by the report if the opponent never picks, and not by an organiser who is that opponent', async () => {
    const { organiser, ana, a, open, startForce } = await league();
    const forces = [a, await startForce(organiser, 'Umpire Guard')].map(({ forceId }) => ({ forceId }));
    const { at } = await open(ana, { size: 'incursion', forces });
    await ana.put(`${at}/muster`, report(a));
    await ana.put(`${at}/picks`, { agendas: ['headhunters'] });
    const side = { forceId: a.forceId, report: report(a), scores: forces.map((force) => ({ ...force, vp: 5 })) };

    expect(await organiser.refused('post', `${at}/sides/dry-run`, side)).toMatchObject({ code: 'sealed-forbidden' });
    expect(typesOf(await ana.post(`${at}/sides`, side))).toEqual(['AgendasRevealed', 'ResultClaimed', 'SideFiled']);
  });
});

describe('the mission', () => {
  it('is agreed, or read from dice rolled at the table and then stands', async () => {
    const { ana, ben, open, planned } = await league();
    const { at } = await open(ana, planned());
    await ana.put(`${at}/mission`, { mission: 'Routed Prey' });
    expect((await ben.get(at)).mission).toBe('routed-prey');
    expect(await ben.refused('put', `${at}/mission`, { dice: [4] })).toMatchObject({ code: 'roll-again' });
    expect(await ben.refused('put', `${at}/mission`, { dice: [4, 2, 1] })).toMatchObject({ code: 'too-many-dice' });
    expect(await ben.refused('put', `${at}/mission`, {})).toMatchObject({ code: 'mission-unclear' });

    await ben.put(`${at}/mission`, { dice: [4, 2] });

    expect((await ben.get(at)).mission).toBe('against-the-swarm');
    expect(await ana.refused('put', `${at}/mission`, { dice: [1, 1] })).toMatchObject({ code: 'mission-conflict' });
    const onslaught = await open(ana, planned({ size: 'onslaught' }));
    await ana.put(`${onslaught.at}/mission`, { dice: [4] });
    expect((await ana.get(onslaught.at)).mission).toBe('myths-and-monsters');
  });
});

describe('live play', () => {
  const buy = async (path: string, { player, forceId }) =>
    (await player.send('post', `${path}/cards/${forceId}/requisitions`, { requisition: 'increase-supply-limit' }))
      .status < 300;

  it('stops requisitions for the forces that mustered, until either player ends it', async () => {
    const { path, ana, ben, a, b, at } = await mustered();

    await ana.post(`${at}/beginning`);
    expect((await ana.get(at)).status).toBe('live');
    expect([await buy(path, a), await buy(path, b)]).toEqual([false, false]);

    await ben.post(`${at}/ending`);
    await ana.post(`${at}/beginning`);
    expect([await buy(path, a), await buy(path, b)]).toEqual([false, true]);
  });

  it('cannot be forced on a player by their opponent', async () => {
    const { path, ana, a, b, open, planned } = await league();
    await ana.post(`${(await open(ana, planned())).at}/beginning`);
    expect([await buy(path, a), await buy(path, b)]).toEqual([false, true]);
  });

  it('ends by itself, after 12 hours at most', async () => {
    const { path, ana, a, at } = await mustered();
    expect(await ana.refused('post', `${at}/beginning`, { hours: 13 })).toMatchObject({ status: 400 });

    await ana.post(`${at}/beginning`, { hours: 1 / 3600 });

    await eventually(async () => expect(await buy(path, a)).toBe(true));
    await eventually(async () => expect((await ana.get(at)).status).toBe('planned'));
  });

  it('is over when the battle is called off, which only an unreported battle can be', async () => {
    const { path, ana, ben, cleo, a, at, scores, claim } = await mustered();
    await ana.post(`${at}/beginning`);
    expect(await cleo.refused('post', `${at}/cancellation`)).toMatchObject({ status: 403 });

    await ben.post(`${at}/cancellation`);

    expect(await buy(path, a)).toBe(true);
    const side = { report: report(a), scores: scores(1, 0) };
    expect(await ana.refused('post', `${at}/sides`, side)).toMatchObject({ code: 'called-off-conflict' });
    expect(await ben.refused('post', `${(await claim()).at}/cancellation`)).toMatchObject({
      code: 'reported-conflict',
    });
  });
});
