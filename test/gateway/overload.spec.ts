import { request, type ClientRequest } from 'node:http';
import { eventually, foundLeague, useOwnWarledger, type User } from '../support/warledger';

const quotas = { requests: 6, leagueRequests: 2, callerRequests: 6, leagueStreams: 1 };
const warledger = useOwnWarledger({ gateway: { quotas } });

/** A write whose body never comes, so that it keeps its place. */
function stall(user: User, path: string): ClientRequest {
  const headers = { ...user.headers, 'content-type': 'application/json', 'content-length': 2 };
  const pending = request(`${user.url}/api/v1${path}`, { method: 'POST', headers, agent: false });
  pending.on('error', () => undefined).flushHeaders();
  return pending;
}

it('turns a busy league away while others go on, says when to return, and recovers', async () => {
  const olive = await warledger.signUp('Olive');
  const [busy, quiet] = [await foundLeague(olive), await foundLeague(olive)];
  const stalled: ClientRequest[] = [];
  const fill = (path: string, status: number, code: string) =>
    eventually(async () => {
      stalled.push(stall(olive, path));
      const answer = await olive.send('get', busy.path);
      expect([answer.status, answer.body.code, answer.headers['retry-after']]).toEqual([status, code, '1']);
    });

  await fill(`${busy.path}/forces`, 429, 'league-busy');
  await olive.post(`${quiet.path}/forces`, { name: 'Ashen Host', faction: 'Necrons' });
  await fill('/leagues', 503, 'overloaded');
  for (const pending of stalled) pending.destroy();
  await eventually(() => olive.get(busy.path));

  const listen = ({ path }: { path: string }) => fetch(`${olive.url}/api/v1${path}/events/stream`, olive);
  const streams = [await listen(busy), await listen(busy), await listen(quiet)];
  expect(streams.map(({ status }) => status)).toEqual([200, 429, 200]);
  await Promise.all(streams.map(async ({ body }) => body?.cancel()));
});
