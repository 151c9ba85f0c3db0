import { report, useLeagues } from '../battle-resolution/support';
import { allEvents, range } from './support';

const { league } = useLeagues();

/** Ashen Host wins a battle, an organiser grants its Captain 2 XP, and then voids the battle. */
async function season() {
  const it = await league();
  const { battleId } = await it.open(it.ana, it.played([60, 55], [report(it.a)]));
  const filed = await it.organiser.get(`${it.path}/moments/${battleId}`);
  await it.ben.post(`${it.battles}/${battleId}/sides`, { report: report(it.b), scores: it.scores(60, 55) });
  const granted = await it.grant(it.a, { unitId: it.a.captain, xp: 2 });
  const ruling = await it.rule({ battleId, verdict: 'voided' });
  const get = (route: string) => it.organiser.get(`${it.path}/${route}`);
  const timeline = async (query: string): Promise<any[]> => (await get(`timeline?limit=500&${query}`)).entries;
  const xpAt = async (at: string) => (await get(`cards/${it.a.forceId}/units/${it.a.captain}?at=${at}`)).xp;
  const winsAt = async (at: string) =>
    (await get(`standings?at=${at}`)).standings.find((row: any) => row.forceId === it.a.forceId).wins;
  return { ...it, battleId, filed, granted, ruling, get, timeline, xpAt, winsAt };
}

let s: Awaited<ReturnType<typeof season>>;
beforeAll(async () => void (s = await season()), 180_000);

describe('the timeline', () => {
  it('lists every event once, newest first, page by page', async () => {
    const events = await allEvents(s.organiser, s.path);
    const entries: any[] = [];
    for (let next = ''; next !== undefined;) {
      const page = await s.get(`timeline?limit=7${next && `&before=${next}`}`);
      entries.push(...page.entries);
      next = page.next;
    }
    expect(entries.map(({ number }) => number)).toEqual(range(1, events.length).reverse());
    expect(entries.map(({ id }) => id)).toEqual(events.map(({ id }) => id).reverse());
  });

  it('tells an event in words, with its actor', async () => {
    expect(await s.timeline('type=BattleConfirmed')).toEqual([
      expect.objectContaining({
        sentence: 'Confirmed: Ashen Host 60, Brass Court 55.',
        service: 'battle-resolution',
        actor: { memberId: s.b.memberId, automatic: false },
      }),
    ]);
    expect((await s.timeline('')).filter(({ sentence }) => /\ba (force|unit)\b'|undefined/.test(sentence))).toEqual([]);
  });

  it('filters by force, by unit, and by both with a type', async () => {
    const all = await s.timeline('');
    const naming = (field: string, id: string) =>
      all.filter(({ data }) => JSON.stringify(data).includes(`"${field}":"${id}"`));
    expect(await s.timeline(`force=${s.b.forceId}`)).toEqual(naming('forceId', s.b.forceId));
    expect(await s.timeline(`unit=${s.a.squad}`)).toEqual(naming('unitId', s.a.squad));
    expect(await s.timeline(`force=${s.a.forceId}&unit=${s.a.squad}&type=UnitAdded`)).toMatchObject([
      { sentence: 'Squad (100 points) joined Ashen Host.' },
    ]);
    expect(await s.timeline(`force=${s.b.forceId}&unit=${s.a.squad}&type=UnitAdded`)).toEqual([]);
  });

  it('leaves bookkeeping out of the highlights', async () => {
    const types = (await s.timeline('highlights=true')).map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(['ForceStarted', 'BattleConfirmed']));
    expect(types).not.toContain('ExperienceChanged');
  });

  it('files under a battle all that it caused in other services, and nothing else', async () => {
    const entries = await s.timeline(`battle=${s.battleId}`);
    expect(entries).toEqual((await s.timeline('')).filter((each) => each.correlation.startsWith('battle-resolution.')));
    expect(entries.map(({ service }) => service)).toEqual(expect.arrayContaining(['crusade-progression', 'scoring']));
  });

  it.each(['type=Nonsense', 'force=Ashen', 'before=0'])('refuses %s', async (query) => {
    expect(await s.organiser.refused('get', `${s.path}/timeline?${query}`)).toMatchObject({ status: 400 });
  });
});

describe('an event', () => {
  it('leads to its effects across services, and each of them back to it', async () => {
    const [confirmed] = await s.timeline('type=BattleConfirmed');
    const { causes, alongside, effects, complete } = await s.get(`events/${confirmed.id}`);
    expect([causes, complete]).toEqual([[], true]);
    expect(alongside.map(({ type }: any) => type)).toContain('SideFiled');
    const scored = effects.find(({ service }: any) => service === 'scoring');
    expect(effects.map(({ service }: any) => service)).toContain('crusade-progression');
    expect((await s.get(`events/${scored.number}`)).causes).toContainEqual(confirmed);
  });

  it.each(['roster.999.0', 'league.1.9', '99999', '0', 'nonsense'])('is not found as %s', async (name) => {
    expect(await s.organiser.refused('get', `${s.path}/events/${name}`)).toMatchObject({ code: 'event-not-found' });
  });
});

describe('a moment', () => {
  it('after a battle is as it was concluded, with its consequences and before any ruling', async () => {
    expect([await s.xpAt(s.battleId), await s.winsAt(s.battleId)]).toEqual([1, 1]);
  });

  it('after a battle that is not concluded is as far as it has come', async () => {
    expect([await s.xpAt(s.filed.number), await s.winsAt(s.filed.number)]).toEqual([1, 0]);
  });

  it('after a ruling is named by its id or its event', async () => {
    const { id } = s.ruling.events.find(({ type }: any) => type === 'RulingMade');
    for (const at of [s.ruling.id, id]) expect([await s.xpAt(at), await s.winsAt(at)]).toEqual([2, 0]);
  });

  it('is the same by event id, by number and by time, however the time is spelt', async () => {
    const { event } = await s.get(`events/${s.granted.events[0].id}`);
    const inParis = new Date(Date.parse(event.at) + 3_600_000).toISOString().replace('Z', '+01:00');
    for (const at of [event.id, event.number, event.at, event.at.toLowerCase(), inParis, encodeURIComponent(inParis)]) {
      expect([at, await s.xpAt(at), await s.winsAt(at)]).toEqual([at, 3, 1]);
    }
    expect(await s.xpAt(new Date(Date.parse(event.at) - 1).toISOString())).toBe(1);
  });

  it('before the league began has nothing in any log', async () => {
    const { number, positions } = await s.get('moments/2001-01-01T00:00:00Z');
    expect([number, ...Object.values(positions)]).toEqual([0, 0, 0, 0, 0, 0, 0]);
  });

  it.each([
    ['yesterday', 400, 'invalid-moment'],
    ['2026-03-14', 400, 'invalid-moment'],
    ['2026-02-30T10:00:00Z', 400, 'invalid-moment'],
    ['roster.999.0', 404, 'event-not-found'],
    ['99999', 404, 'event-not-found'],
    [`battle_${'0'.repeat(20)}`, 404, 'battle-not-found'],
    [`ruling_${'0'.repeat(20)}`, 404, 'ruling-not-found'],
  ])('cannot be %s', async (at, status, code) => {
    expect(await s.organiser.refused('get', `${s.path}/standings?at=${at}`)).toMatchObject({ status, code });
  });
});

describe('the difference between two moments', () => {
  const changes = async (of: string, range: string) => (await s.get(`difference?of=${of}&${range}`)).changes;

  it('lists what changed on a card, in a battle and in the standings', async () => {
    expect(await changes(`cards/${s.a.forceId}`, `from=${s.battleId}`)).toEqual(
      expect.arrayContaining([
        { path: ['cards', s.a.captain, 'xp'], about: 'Captain', kind: 'changed', before: 1, after: 2 },
        { path: ['cards', s.a.squad, 'xp'], about: 'Squad', kind: 'changed', before: 1, after: 0 },
      ]),
    );
    expect(await changes('standings', `from=${s.battleId}&to=${s.ruling.id}`)).toContainEqual(
      expect.objectContaining({ path: ['standings', s.a.forceId, 'wins'], before: 1, after: 0 }),
    );
    expect(await changes(`battles/${s.battleId}`, `from=${s.battleId}`)).toContainEqual(
      expect.objectContaining({ path: ['rulings', s.ruling.id], kind: 'added' }),
    );
    expect(await changes('standings', `from=${s.battleId}&to=${s.battleId}`)).toEqual([]);
  });

  it('shows a force that did not exist yet as added', async () => {
    expect(await changes(`forces/${s.a.forceId}`, 'from=1')).toMatchObject([
      { path: [], about: 'Ashen Host', kind: 'added' },
    ]);
  });

  it.each(['invitations', 'events/stream', 'archive', '../../me', 'cards/../invitations'])('refuses %s', async (of) => {
    expect(await s.organiser.refused('get', `${s.path}/difference?of=${of}&from=1`)).toMatchObject({ status: 400 });
  });
});
