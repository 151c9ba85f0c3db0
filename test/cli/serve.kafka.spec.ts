import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../local-stack/support';
import { until } from '../local-stack/until';
import { eventually, foundLeague, signUp, User } from '../support/warledger';
import { descendantsOf, isAlive, pidOfService, serve } from './command-line';

jest.setTimeout(600_000);

it('carries a league on over Kafka, loses nothing to SIGKILL, and stops all that it started', async () => {
  const data = temporaryFolder();
  const alone = await serve(data);
  const founder = await signUp(alone.url, 'Olive');
  const { path } = await foundLeague(founder);
  const { id: forceId } = await founder.post(`${path}/forces`, { name: 'Ashen Host', faction: 'NECRONS' });
  const [units, cards] = [`${path}/forces/${forceId}/units`, `${path}/cards/${forceId}`];
  const unit = (name: string) => ({ name, datasheet: 'Overlord', points: 85 });
  await founder.post(units, unit('Before'));
  await alone.ctrlC();

  const server = await serve(data, ['--kafka']);
  const owner = new User(server.url, founder.headers);
  const cardNames = async () => (await new User(server.url, founder.headers).get(cards)).cards.map(({ name }) => name);
  await owner.post(units, unit('Over Kafka'));
  expect(await cardNames()).toEqual(['Before', 'Over Kafka']);

  // A paused broker reads nothing, and killing it drops what was sent to it: the commit is in roster's log alone.
  const [broker, roster] = [
    parseInt(readFileSync(join(data, 'kafka/server.pid'), 'utf8')),
    pidOfService(data, 'roster')!,
  ];
  process.kill(broker, 'SIGSTOP');
  try {
    expect((await owner.send('post', units, unit('Unpublished'))).status).toBe(201);
    expect(await cardNames()).toEqual(['Before', 'Over Kafka']);
  } finally {
    process.kill(roster, 'SIGKILL');
    process.kill(broker, 'SIGKILL');
  }

  await server.says(/roster ended \(SIGKILL\)/);
  await until(() => ![undefined, roster].includes(pidOfService(data, 'roster')));
  await eventually(async () => expect(await cardNames()).toEqual(['Before', 'Over Kafka', 'Unpublished']), 300_000);
  expect(readFileSync(join(data, 'services/roster/server.log'), 'utf8')).toContain('Listening');

  const started = descendantsOf(server.pid);
  expect(started).toContain(pidOfService(data, 'gateway'));
  expect((await server.ctrlC()).code).toBe(0);
  expect(started.filter(isAlive)).toEqual([]);
});
