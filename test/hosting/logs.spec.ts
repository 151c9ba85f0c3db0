import { serve, sharedServers } from '../cli/command-line';
import { temporaryFolder } from '../local-stack/support';
import { foundLeague, PASSWORD, signUp } from '../support/warledger';

it('logs JSON that follows a request through every service, and holds no secret', async () => {
  const host = await serve(temporaryFolder(), [], { ...sharedServers(), WARLEDGER_LOG_LEVEL: 'debug' });
  const olive = await signUp(host.url, 'Olive');
  const league = await foundLeague(olive);
  const { key } = await olive.post('/me/api-keys', { name: 'Logs' });
  const { token } = await olive.post(`${league.path}/invitations`, {});
  await olive.get(`/invitations/${token}`);
  const headers = { 'x-request-id': 'trace-me', authorization: `Bearer ${key}`, prefer: 'wait=30' };
  const answer = await olive.send('post', `${league.path}/forces`, { name: 'Ashen Host', faction: 'Necrons' }, headers);
  const odd = await olive.send('get', league.path, undefined, { 'x-request-id': '"}, {"forged": 1' });
  expect(answer.headers['x-request-id']).toBe('trace-me');
  expect(odd.headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);

  const { stderr } = await host.ctrlC();
  const lines = stderr.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const chain = { league: league.id, correlation: 'roster.1' };
  expect(lines).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ service: 'gateway', requestId: 'trace-me', status: 201 }),
      expect.objectContaining({ service: 'roster', requestId: 'trace-me', ...chain }),
      expect.objectContaining({ service: 'crusade-progression', msg: 'Reacted', cause: 'roster.1', ...chain }),
    ]),
  );
  for (const secret of [key, token, PASSWORD, '@example.test', 'Olive']) expect(stderr).not.toContain(secret);
});
