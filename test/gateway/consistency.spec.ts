import { POSITIONS_HEADER, STALE_HEADER } from '@warledger/contracts';
import request from 'supertest';
import { until } from '../local-stack/until';
import { eventually, foundLeague, User, useOwnWarledger } from '../support/warledger';

const warledger = useOwnWarledger();
const service = (name: 'gateway' | 'scoring' | 'chronicle') => warledger.host.services.get(name)!;
let ada: User;
beforeAll(async () => void (ada = await warledger.signUp('Ada')));
afterEach(() => jest.restoreAllMocks());

/** Holds back what a service is sent, until the function that it returns is called. */
function delay(name: 'gateway' | 'chronicle') {
  const { received } = service(name).ledger.inbox.intake;
  const append = received.append.bind(received);
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  jest.spyOn(received, 'append').mockImplementation((entries) => released.then(() => append(entries)));
  return release;
}

it.each(['cookie', 'header'])('shows a caller their own write by %s alone', async (carrier) => {
  const release = delay('gateway');
  const { body, headers } = await request(warledger.host.url)
    .post('/api/v1/leagues')
    .set(ada.headers)
    .send({ name: `By ${carrier}` });
  const read = (carried: object) =>
    request(warledger.host.url)
      .get(`/api/v1/leagues/${body.slug}`)
      .set({ ...ada.headers, ...carried })
      .then((response) => response);
  const without = await read({});

  const waits = jest.spyOn(service('gateway').ledger, 'catchUp');
  const reading = read(
    carrier === 'cookie'
      ? { cookie: `${ada.headers.cookie}; ${headers['set-cookie'][0].split(';')[0]}` }
      : { [POSITIONS_HEADER]: headers[POSITIONS_HEADER] },
  );
  await until(() => waits.mock.calls.length > 0, 10_000).finally(release);
  const answer = await reading;
  expect([without.status, answer.status, answer.headers[STALE_HEADER]]).toEqual([404, 200, undefined]);
});

it('does not deny a new league to its founder when it is slow to hear of it', async () => {
  const founder = await warledger.signUp('Fenn');
  const release = delay('gateway');
  const { body, headers } = await founder.send('post', '/leagues', { name: 'Slow to be heard of' });
  const read = () =>
    founder.send('get', `/leagues/${body.slug}`, undefined, { [POSITIONS_HEADER]: headers[POSITIONS_HEADER] });
  const early = await read().finally(release);
  expect([early.status, early.body.code]).toEqual([503, 'unavailable']);
  await eventually(async () => expect((await read()).status).toBe(200));
});

async function expectToGoOnStale(path: string) {
  const slow = await ada.send('post', `${path}/seasons`, { name: 'Second' }, { prefer: 'wait=1' });
  expect([slow.status, slow.headers['preference-applied']]).toEqual([202, 'wait=1']);
  expect(slow.body.events).toMatchObject([{ type: 'SeasonOpened' }]);
  // Scoring does nothing about a new season, so a read from another service has all that it could have.
  expect((await ada.send('get', path)).headers[STALE_HEADER]).toBeUndefined();

  // It does answer a change of settings, which may move a campaign's calendar.
  const changed = await ada.send('patch', path, { timeZone: 'Europe/Oslo' }, { prefer: 'wait=1' });
  expect(changed.status).toBe(202);
  expect((await ada.send('post', `${path}/seasons`, { name: 'Third' })).status).toBe(201);
  const { body, headers } = await ada.send('get', path);
  expect(headers[STALE_HEADER]).toBe('true');
  expect(body.seasons.map(({ name }: any) => name)).toEqual(['Third', 'Second', 'Season 1']);
}

it('waits in the service that is read, even for a write that nobody answers', async () => {
  const { path } = await foundLeague(ada);
  const { id } = await ada.post(`${path}/forces`, { name: 'Ashen Host', faction: 'Necrons' });
  const release = delay('chronicle');
  const { body } = await ada.send('post', `${path}/cards/${id}/grants`, { rp: 1, reason: 'Painted' });
  const waits = jest.spyOn(service('chronicle').ledger, 'catchUp');
  const reads = ['timeline?limit=1', `cards/${id}?at=${body.events[0].id}`, 'archive'].map((route) =>
    ada.send('get', `${path}/${route}`),
  );
  await until(() => waits.mock.calls.length === reads.length, 10_000).finally(release);
  const [timeline, ...others] = await Promise.all(reads);
  expect(timeline.body.entries).toMatchObject([{ id: body.events.at(-1).id }]);
  expect(others.map(({ status }) => status)).toEqual([200, 200]);
});

it("holds up nobody else in a service that has yet to hear of one caller's write", async () => {
  const { id, path } = await foundLeague(ada, { visibility: 'public' });
  await service('scoring').ledger.inbox.intake.receive(id, [{ hash: 'damaged', body: '{}' }]);
  await ada.send('post', `${path}/seasons`, { name: 'Second' });
  expect((await ada.send('get', path)).headers[STALE_HEADER]).toBeUndefined();

  const { status, headers } = await warledger.stranger().send('get', `${path}/standings`);
  expect([status, headers[STALE_HEADER]]).toEqual([200, undefined]);
  const { inbox } = service('scoring').ledger;
  await inbox.intake.discard(id, (await inbox.parked())[0].arrivalId!);
});

it('answers 202 and marks reads stale while a service lags, and stops once it has caught up', async () => {
  const [{ id, path }, other] = [await foundLeague(ada), await foundLeague(ada)];
  const { inbox } = service('scoring').ledger;
  await inbox.intake.receive(id, [{ hash: 'damaged', body: '{}' }]);
  await expectToGoOnStale(path);
  expect((await ada.send('post', `${other.path}/seasons`, { name: 'Well' }, { prefer: 'wait=30' })).status).toBe(201);

  const { text } = await request(warledger.host.url).get('/metrics').expect(200);
  expect(text).toContain('warledger_parked_leagues{service="scoring"} 1');
  expect(text).toContain('warledger_parked_leagues{service="gateway"} 0');

  await inbox.intake.discard(id, (await inbox.parked())[0].arrivalId!);
  await eventually(async () => expect((await ada.send('get', path)).headers[STALE_HEADER]).toBeUndefined());
});

it('lets made-up positions slow nobody but their sender', async () => {
  const { id, path } = await foundLeague(ada, { visibility: 'public' });
  const forged = await warledger.stranger().send('get', path, undefined, { [POSITIONS_HEADER]: `${id}~league.999` });
  expect([forged.status, forged.headers[STALE_HEADER]]).toEqual([200, 'true']);

  const waits = jest.spyOn(service('gateway').ledger, 'catchUp');
  expect((await ada.send('get', path)).headers[STALE_HEADER]).toBeUndefined();
  expect(waits).toHaveBeenCalledWith(id, expect.anything(), 10_000);
});

it('goes on with local commands while a service is down, and names the one that is', async () => {
  const { path } = await foundLeague(ada);
  await service('scoring').stop();
  await expectToGoOnStale(path);
  const { status, body, headers } = await ada.send('get', `${path}/standings`);
  expect([status, body.code, headers['retry-after']]).toEqual([503, 'unavailable', '1']);
  expect(body.detail).toContain('scoring');
  expect(await ada.refused('get', `${path}/archive`)).toMatchObject({ status: 503, detail: body.detail });
});
