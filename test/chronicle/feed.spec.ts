import { Runtime } from '@warledger/platform';
import { LiveFeeds } from '../../apps/chronicle/src/feed/live-feeds';
import { PublicFeed } from '../../apps/chronicle/src/feed/public-feed';
import { eventually, foundLeague, useOwnWarledger, type User } from '../support/warledger';
import { allEvents, follow, range } from './support';

const warledger = useOwnWarledger();
const feeds = () => warledger.host.services.get('chronicle')!.app.get(LiveFeeds);
let owner: User;
beforeAll(async () => void (owner = await warledger.signUp('Olive')));

/** Founding records three events, and adding a member one. */
async function leagueWith(members: number, settings = {}) {
  const league = await foundLeague(owner, settings);
  const add = (count: number) =>
    Promise.all(range(1, count).map((n) => owner.send('post', `${league.path}/members`, { name: `Player ${n}` })));
  await add(members);
  return { ...league, add };
}

describe('events', () => {
  it('gives each event the CloudEvents envelope', async () => {
    const { id, path } = await leagueWith(0);
    const { me } = await owner.get(path);
    const { events, next } = await owner.get(`${path}/events?after=2`);
    expect(next).toBe(3);
    expect(events).toEqual([
      {
        specversion: '1.0',
        id: 'league.1.2',
        source: `/leagues/${id}`,
        type: 'warledger.SeasonOpened.v1',
        subject: `league/${id}`,
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        datacontenttype: 'application/json',
        dataschema: 'urn:warledger:schema:SeasonOpened.v1',
        number: 3,
        sequence: '000000000003',
        correlationid: 'league.1',
        actor: me.memberId,
        summary: expect.stringContaining('Season 1'),
        data: { seasonId: expect.any(String), name: 'Season 1', kind: 'crusade' },
      },
    ]);
    expect(await owner.get(`${path}/events?after=3`)).toEqual({ events: [], next: null });
  });

  it('numbers events without gaps, whatever the page size, and the same when its index is worked out again', async () => {
    const { path } = await leagueWith(120);
    const events = await allEvents(owner, path);
    expect(events.map(({ number }) => number)).toEqual(range(1, 123));
    expect(await allEvents(owner, path, 20)).toEqual(events);

    const { order } = await owner.get(`${path}/checkpoints/latest`);
    const { app } = warledger.host.services.get('chronicle')!;
    await app.get(Runtime).database.collection('order.v1').deleteMany({});
    expect(await allEvents(owner, path)).toEqual(events);
    expect(await owner.get(`${path}/checkpoints/latest`)).toMatchObject({ order });
  });

  it.each(['after=-1', 'after=x', 'limit=0', 'limit=501'])('refuses %s', async (query) => {
    const { path } = await leagueWith(0);
    expect(await owner.refused('get', `${path}/events?${query}`)).toMatchObject({ status: 400 });
  });
});

describe('the live stream', () => {
  it('has no gap and no repeat between catching up and live events', async () => {
    const { path, add } = await leagueWith(110);
    const [feed] = await Promise.all([follow(owner, `${path}/events/stream?after=0`), add(40)]);
    await add(1);
    await eventually(() => expect(feed.numbers()).toEqual(range(1, 154)));
    expect(feed.response.headers['content-type']).toBe('text/event-stream');
    expect(feed.events()).toEqual(await allEvents(owner, path));
    feed.close();
  });

  it('prefers Last-Event-ID to after, and starts from now with neither', async () => {
    const { path, add } = await leagueWith(2);
    const resumed = await follow(owner, `${path}/events/stream?after=0`, { 'last-event-id': '4' });
    const fresh = await follow(owner, `${path}/events/stream`);
    await add(1);
    await eventually(() => expect([resumed.numbers(), fresh.numbers()]).toEqual([[5, 6], [6]]));
    for (const feed of [resumed, fresh]) feed.close();
    const refused = await owner.send('get', `${path}/events/stream`, undefined, { 'last-event-id': 'league.1.0' });
    expect(refused.body).toMatchObject({ status: 400, detail: 'Last-Event-ID must be an event number.' });
  });

  it('closes behind the gateway when the browser goes', async () => {
    const { path } = await leagueWith(0);
    await eventually(() => expect(feeds().count).toBe(0));
    const feed = await follow(owner, `${path}/events/stream`);
    expect(feeds().count).toBe(1);
    feed.close();
    await eventually(() => expect(feeds().count).toBe(0), 10_000);
  });

  it('holds only a buffer for a reader who takes nothing, and loses nothing when they read again', async () => {
    const { id, path } = await leagueWith(150);
    await owner.get(`${path}/events`);
    const stream: any = feeds().open(id, 0);
    await eventually(() => expect(stream.writableNeedDrain).toBe(true));
    expect(stream.readableLength + stream.writableLength).toBeLessThan(2 * stream.writableHighWaterMark + 2_000);
    let text = '';
    stream.on('data', (chunk: Buffer) => (text += chunk));
    await eventually(() => expect(text.match(/^data: /gm)).toHaveLength(153));
    stream.destroy();
  });

  it('reads and serialises each event once for 1,000 listeners, old events and new', async () => {
    const { id, path, add } = await leagueWith(7);
    await owner.get(`${path}/events`);
    const reads = jest.spyOn(warledger.host.services.get('chronicle')!.app.get(PublicFeed), 'of');
    const listeners = range(1, 1000).map(() => {
      const frames: Buffer[] = [];
      const stream: any = feeds().open(id, 0).resume();
      const write = stream.write.bind(stream);
      stream.write = (chunk: unknown) => (Buffer.isBuffer(chunk) && frames.push(chunk), write(chunk));
      return { stream, frames };
    });
    const allHave = (count: number) =>
      eventually(() => expect(listeners.filter(({ frames }) => frames.length !== count).length).toBe(0));
    await allHave(10);
    await add(5);
    await allHave(15);
    for (const { stream } of listeners) stream.destroy();

    const read = reads.mock.calls.flatMap(([league, events]) => (league === id ? events : []));
    reads.mockRestore();
    expect(read.map(({ number }) => number)).toEqual(range(1, 15));
    expect(new Set(listeners.flatMap(({ frames }) => frames)).size).toBe(15);
  });

  it('sends keep-alives and then ends, so that a member who was removed cannot go on reading', async () => {
    const { path, admit } = await leagueWith(0);
    const player = await warledger.signUp('Pat');
    const memberId = await admit(player);
    const { lifetimeMs, keepAliveMs } = feeds();
    Object.assign(feeds(), { lifetimeMs: 500, keepAliveMs: 20 });
    const feed = await follow(player, `${path}/events/stream`);
    Object.assign(feeds(), { lifetimeMs, keepAliveMs });
    await owner.delete(`${path}/members/${memberId}`);
    await feed.ended;
    expect(feed.text).toContain(': keep-alive\n\n');
    expect(await player.refused('get', `${path}/events/stream`)).toMatchObject({ code: 'league-not-found' });
  });

  it('ends cleanly on shutdown, and the signing key outlives it', async () => {
    const { path } = await leagueWith(0);
    const key = await owner.get('/signing-key');
    const feed = await follow(owner, `${path}/events/stream`);
    await Promise.all([warledger.restart(), feed.ended]);
    expect(feed.response.complete).toBe(true);
    expect(await warledger.stranger().get('/signing-key')).toEqual(key);
  });
});

describe("a private league's history", () => {
  const routes = [
    'timeline',
    'events',
    'events/stream',
    'events/league.1.0',
    'moments/1',
    'checkpoints/latest',
    'archive',
    'difference?of=standings&from=1',
  ];

  it.each(routes)('shows outsiders nothing at %s', async (route) => {
    const { path } = await leagueWith(0);
    const nowhere = await warledger.stranger().refused('get', `/leagues/no-such-league/${route}`);
    expect(nowhere).toMatchObject({ status: 404 });
    expect(await warledger.stranger().refused('get', `${path}/${route}`)).toEqual(nowhere);
  });

  it('is closed to an account that is not a member, unlike that of a public league', async () => {
    const outsider = await warledger.signUp('Oscar');
    const [closed, open] = [await leagueWith(0), await leagueWith(0, { visibility: 'public' })];
    for (const route of routes) {
      expect(await outsider.refused('get', `${closed.path}/${route}`)).toMatchObject({ code: 'league-not-found' });
    }
    expect((await outsider.get(`${open.path}/timeline`)).entries).toHaveLength(3);
  });
});
