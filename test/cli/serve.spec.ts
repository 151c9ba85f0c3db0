import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@warledger/local-stack';
import { occupy, temporaryFolder } from '../local-stack/support';
import { until } from '../local-stack/until';
import { foundLeague, signUp, User } from '../support/warledger';
import { descendantsOf, isAlive, launch, LISTENING, serve, sharedServers, warledger } from './command-line';

const mongodOf = (data: string) => parseInt(readFileSync(join(data, 'mongodb/server.pid'), 'utf8'));

it('keeps its data across a restart, and holds its folder meanwhile', async () => {
  const data = temporaryFolder();
  const first = await serve(data);
  const owner = await signUp(first.url, 'Olive');
  const { path } = await foundLeague(owner, { name: 'The Long War' });

  const second = await warledger(['serve', '--port', '0', '--data', data]).ended;
  expect(second).toMatchObject({ code: 1, stdout: '' });
  expect(second.stderr).toContain(`Another Warledger (process ${first.pid}) is using ${data}.`);

  expect((await first.ctrlC()).code).toBe(0);
  const again = await serve(data);
  expect(await new User(again.url, owner.headers).get(path)).toMatchObject({ name: 'The Long War' });
});

it('starts MongoDB again when it dies', async () => {
  const data = temporaryFolder();
  const server = await serve(data);
  const owner = await signUp(server.url, 'Olive');
  const { path } = await foundLeague(owner);

  process.kill(mongodOf(data), 'SIGKILL');
  await server.says(/MongoDB ended \(SIGKILL\)/);
  await until(async () => (await owner.send('patch', path, { name: 'Risen' })).status === 200);
  expect(await owner.get(path)).toMatchObject({ name: 'Risen' });
});

it('leaves no process behind after Ctrl-C under npm start', async () => {
  const data = temporaryFolder();
  const npm = launch('npm', ['start', '--', '--port', '0', '--data', data]);
  await npm.says(LISTENING);
  const started = descendantsOf(npm.pid);
  expect(started).toContain(mongodOf(data));

  await npm.ctrlC();
  expect(started.filter(isAlive)).toEqual([]);
});

it('stops what it has started when Ctrl-C comes during start-up', async () => {
  const data = temporaryFolder();
  const server = warledger(['serve', '--port', '0', '--data', data]);
  await until(() => existsSync(join(data, 'mongodb/server.pid')));

  expect(await server.ctrlC()).toMatchObject({ code: 0, stdout: '' });
  expect(mongodOf(data)).toBeGreaterThan(0);
  expect(isAlive(mongodOf(data))).toBe(false);
});

it('starts no MongoDB of its own when MONGODB_URI names one', async () => {
  const data = temporaryFolder();
  const { url } = await serve(data, [], sharedServers());
  await foundLeague(await signUp(url, 'Olive'));
  expect(existsSync(join(data, 'mongodb'))).toBe(false);
});

it('says in one sentence that its port is taken, before it starts anything', async () => {
  const [data, port] = [temporaryFolder(), await freePort()];
  await occupy(port);
  expect(await warledger(['serve', '--port', String(port), '--data', data]).ended).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is already in use; choose another with --port.\n`,
  });
  expect(existsSync(join(data, 'mongodb'))).toBe(false);
});

it.each(['http', '70000', '-1'])('refuses the port %s', async (port) => {
  const { code, stderr } = await warledger(['serve', `--port=${port}`, '--data', temporaryFolder()]).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('A port is 0 to 65535.')]);
});
