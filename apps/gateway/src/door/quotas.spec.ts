import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import type { Problem } from '@warledger/platform';
import { readQuotas, type QuotaSettings } from './quota-settings';
import { Quotas } from './quotas';

let server: Server;
afterEach(() => server?.close().closeAllConnections());

/** A server that holds whatever it admits. A path is `/league/caller`, with `/stream` for a stream. */
async function serve(limits: Partial<QuotaSettings>) {
  const quotas = new Quotas({
    quotas: { requests: 100, leagueRequests: 100, callerRequests: 100, leagueStreams: 100, ...limits },
  });
  const held: ServerResponse[] = [];
  server = createServer((request, response) => {
    const [, league, caller, stream] = request.url!.split('/');
    try {
      const place = quotas.enter(request, response);
      place.chargeCaller(caller);
      place.chargeLeague(league);
      if (stream) place.becomeStream();
      held.push(response);
      server.emit('verdict', 'held');
    } catch (error) {
      const { status, code } = error as Problem;
      response.end().once('close', () => server.emit('verdict', `${status} ${code}`));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const open = () => connect((server.address() as AddressInfo).port, '127.0.0.1').on('error', () => undefined);
  const ask = async (path: string, { socket = open(), bytes = 0 } = {}): Promise<string> => {
    socket.write(`POST ${path} HTTP/1.1\r\nhost: test\r\ncontent-length: ${bytes}\r\n\r\n`);
    return (await once(server, 'verdict'))[0];
  };
  return { ask, open, held };
}

it('gives two busy leagues a third each, and keeps a third for the rest', async () => {
  const { ask, held } = await serve({ requests: 12 });
  for (let round = 0; round < 4; round++) expect([await ask('/a/x'), await ask('/b/y')]).toEqual(['held', 'held']);
  expect([await ask('/a/x'), await ask('/b/y')]).toEqual(['429 league-busy', '429 league-busy']);
  for (const quiet of 'cdef') expect(await ask(`/${quiet}/z`)).toBe('held');
  expect(await ask('/g/z')).toBe('503 overloaded');

  await once(held[0].end(), 'close');
  expect(await ask('/g/z')).toBe('held');
});

it('keeps a caller from filling a league, and a league within its limit', async () => {
  const { ask } = await serve({ leagueRequests: 3, callerRequests: 2 });
  const verdicts = [];
  for (const caller of 'xxxyz') verdicts.push(await ask(`/a/${caller}`));
  expect(verdicts).toEqual(['held', 'held', '429 too-many-requests', 'held', '429 league-busy']);
});

it('counts a large body as several requests, and streams apart', async () => {
  const { ask } = await serve({ callerRequests: 9, leagueStreams: 2, leagueRequests: 10 });
  const streams = [await ask('/a/x/stream'), await ask('/a/x/stream'), await ask('/a/x/stream')];
  expect(streams).toEqual(['held', 'held', '429 league-busy']);
  expect(await ask('/a/x', { bytes: 7 * 128 * 1024 })).toBe('held');
  expect([await ask('/a/x'), await ask('/a/x')]).toEqual(['held', '429 too-many-requests']);
});

it('frees the places of pipelined requests when their connection is lost', async () => {
  const { ask, open, held } = await serve({ callerRequests: 2 });
  const socket = open();
  expect([await ask('/a/x', { socket }), await ask('/a/x', { socket })]).toEqual(['held', 'held']);
  socket.destroy();
  await once(held[0], 'close');
  expect([await ask('/a/x'), await ask('/a/x')]).toEqual(['held', 'held']);
});

it('reads the limits from settings, and names one that is wrong', () => {
  const from = (variables: Record<string, string>) => readQuotas((name) => variables[name]);
  expect(from({ WARLEDGER_MAX_LEAGUE_REQUESTS: '50' })).toMatchObject({ requests: 8192, leagueRequests: 50 });
  for (const wrong of ['0', '1e3', 'many']) {
    expect(() => from({ WARLEDGER_MAX_REQUESTS: wrong })).toThrow('WARLEDGER_MAX_REQUESTS must be');
  }
});
