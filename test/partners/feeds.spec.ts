import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { follow } from '@warledger/client';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { HTTP, type CloudEvent } from 'cloudevents';
import { EventSource } from 'eventsource';
import request from 'supertest';
import { allEvents } from '../chronicle/support';
import { launch, warledger as command } from '../cli/command-line';
import { afterTest, root, temporaryFolder, writeFile } from '../local-stack/support';
import { useCampaigns } from '../scoring/support';
import { eventually } from '../support/warledger';
import { badLine, rule, voidBattle } from './support';

const run = promisify(execFile);
const { warledger, newLeague } = useCampaigns();
const { url } = warledger.host;

let league: Awaited<ReturnType<typeof newLeague>>;
let apiKey: string;
beforeAll(async () => {
  league = await newLeague();
  ({ key: apiKey } = await league.owner.post('/me/api-keys', { name: 'Partner' }));
});

const fetchJson = async (path: string) => (await request(url).get(path).expect(200)).body;
const isNews = ({ type }) => /\.(BattleConfirmed|RulingMade|RankGained)\./.test(type);
const published = () => allEvents(league.owner, league.path);

/** A project of a partner's, with the package installed in it as npm would unpack it. */
async function partnerProject() {
  const project = temporaryFolder();
  const installed = join(project, 'node_modules/warledger');
  await run(process.execPath, ['scripts/build-client.js'], { cwd: root });
  const { stdout } = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', project], {
    cwd: root,
  });
  mkdirSync(installed, { recursive: true });
  await run('tar', ['-xzf', join(project, stdout.trim()), '--strip-components=1', '-C', installed]);
  for (const name of Object.keys(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies)) {
    mkdirSync(join(project, 'node_modules', name, '..'), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name));
  }
  const example = (name: string) =>
    writeFile(join(project, name), readFileSync(join(installed, 'examples', name), 'utf8'));
  return { project, installed, example };
}

it('gives partners who are cut off again and again the very same events and standings', async () => {
  const { id, path, owner, ada, ash, bold, fight, table } = league;
  const { project, installed, example } = await partnerProject();
  const line = await badLine(url);
  afterTest(() => line.close());
  const env = { WARLEDGER_API_KEY: apiKey };

  const standings = launch(process.execPath, [example('standings.mjs'), line.url, id], env);
  const announce = () => launch(process.execPath, [example('announcer.mjs'), url, id, join(project, 'cursor')], env);
  const announcer = announce();
  const theirs: unknown[] = [];
  const source = new EventSource(`${line.url}/api/v1${path}/events/stream?after=0`, {
    fetch: (input, init) => fetch(input, { ...init, headers: { ...init?.headers, authorization: `Bearer ${apiKey}` } }),
  });
  source.onmessage = ({ data }) => theirs.push(JSON.parse(data));
  afterTest(() => source.close());

  const battles = [];
  for (const vp of [30, 60, 90, 10]) {
    battles.push((await fight([ash.side(vp), bold.side(50)])).id);
    if (battles.length % 2 === 0) await voidBattle(owner, path, battles.at(-1));
  }
  await eventually(async () => {
    const last = (await published()).findLast(isNews);
    expect(Number(readFileSync(join(project, 'cursor'), 'utf8'))).toBe(last.number);
  });
  const before = (await announcer.kill()).stdout;
  const scores = [ash.side(20), bold.side(20)].map(({ forceId, vp }) => ({ forceId, vp }));
  await rule(owner, path, { battleId: battles[0], verdict: 'amended', scores });
  await ada.patch(`${path}/forces/${ash.forceId}`, { name: 'Ashen Legion' });

  // A draw at 20 each and a win by 90 to 50 stand. An Incursion gives 3 points for a win, 2 for a draw and 1 for a loss.
  const expected = [
    { name: 'Ashen Legion', played: 2, wins: 1, vp: 110, campaignPoints: 5 },
    { name: 'Bold Company', played: 2, wins: 0, vp: 70, campaignPoints: 3 },
  ];
  expect(await table()).toMatchObject(expected);
  expect(JSON.parse((await standings.says(/^.*Ashen Legion.*$/m))[0])).toEqual({ season: 'Season 1', table: expected });
  const events = await published();
  await eventually(() => expect(theirs).toHaveLength(events.length), 90_000);
  expect(theirs).toEqual(events);
  expect(line.cuts()).toBeGreaterThan(5);

  // The announcer takes up where it was killed, and tells the past with the names of the time.
  const resumed = announce();
  await resumed.says(/amended the battle of .*Ashen Host/);
  const news = events.filter(isNews);
  expect((before + (await resumed.kill()).stdout).trim().split('\n')).toEqual(news.map(({ summary }) => summary));

  const bot = `import { createClient, follow } from 'warledger/client';
    const table = await createClient().get('/api/v1/leagues/{league}/standings', { params: { path: { league: 'demo' } } });
    // @ts-expect-error
    table.standings[0].noSuchFigure;
    for await (const event of follow('demo')) {
      if (event.type !== 'warledger.BattleScored.v1') continue;
      const vp: number = event.data.score.sides[0].vp;
      // @ts-expect-error
      event.data.noSuchField;
    }`;
  const compilerOptions = { noEmit: true, strict: true, module: 'nodenext', types: [], skipDefaultLibCheck: true };
  writeFile(join(project, 'bot.mts'), bot);
  writeFile(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['bot.mts'] }));
  const [tsc, tail] = await Promise.all([
    launch(join(root, 'node_modules/typescript-7/bin/tsc'), ['-p', project]).ended,
    launch(join(installed, 'bin/warledger'), ['tail', id, '--url', url, '--after', '1', '--limit', '3', '--json'], env)
      .ended,
  ]);
  expect(tsc).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(tail.stdout).toBe(
    events
      .slice(1, 4)
      .map((event) => `${JSON.stringify(event)}\n`)
      .join(''),
  );
});

it('publishes CloudEvents that fit the schemas that they name, and hold no secret and nobody’s name', async () => {
  const { id, path, owner, ada, bram, ash, bold } = league;
  const forces = [ash, bold].map(({ forceId }) => ({ forceId }));
  const battle = `${path}/battles/${(await ada.post(`${path}/battles`, { size: 'incursion', forces })).id}`;
  await ada.put(`${battle}/muster`, ash.side(0).report);
  await bram.put(`${battle}/muster`, bold.side(0).report);
  await ada.put(`${battle}/picks`, { agendas: ['headhunters'] });
  // People leave the seconds out, which RFC 3339 does not allow.
  await league.fight([ash.side(1), bold.side(2)], { playedAt: '2025-01-05T19:30+01:00' });
  await ada.post(`${path}/challenges`, {
    forceId: ash.forceId,
    size: 'incursion',
    playAt: `${new Date(Date.now() + 864e5).toISOString().slice(0, 16)}Z`,
  });
  const { token } = await owner.post(`${path}/invitations`, { role: 'player' });
  await owner.put(`${path}/kafka-topic`, { enabled: true });
  const events = await published();

  const ajv = addFormats(new Ajv({ loadSchema: (name) => fetchJson(`/api/schemas/${name}`) }));
  const { components } = await fetchJson('/api/asyncapi.json');
  const described = Object.values<any>(components.messages).map(({ name }) => name);
  for (const event of events) {
    const headers = { 'content-type': 'application/cloudevents+json' };
    expect((HTTP.toEvent({ headers, body: JSON.stringify(event) }) as CloudEvent).validate()).toBe(true);
    expect(described).toContain(event.type);
    expect(event.summary).toMatch(/\w/);
    const fits = ajv.getSchema(event.dataschema) ?? (await ajv.compileAsync({ $ref: event.dataschema }));
    expect([event.type, fits(event.data) || fits.errors]).toEqual([event.type, true]);
    expect(ajv.validate(components.schemas.CloudEvent, event)).toBe(true);
  }
  expect(events.map(({ type }) => type)).toContain('warledger.AgendasSealed.v1');
  const people = [owner, ada, bram].flatMap(({ account }) => [account.name, account.email]);
  const text = JSON.stringify(events).toLowerCase();
  const secrets = [...people, token, apiKey, 'headhunters', 'Checked with both players'];
  expect(secrets.filter((secret) => text.includes(secret.toLowerCase()))).toEqual([]);

  expect(await fetchJson(`/api/schemas/${events[0].type}`)).toMatchObject({ $id: events[0].dataschema });
  await request(url).get('/api/schemas/warledger.Nothing.v1').expect(404);
  expect((await request(url).get('/api/docs')).text).toContain('href="/api/asyncapi.json"');
  await expect(follow(id, { baseUrl: url }).next()).rejects.toMatchObject({ code: 'league-not-found' });
});

it("lets only an organiser switch the league's topic, which waits for a host with Kafka", async () => {
  const { path, owner, ada } = league;
  await owner.put(`${path}/kafka-topic`, { enabled: true });
  const [{ id: off }] = (await owner.put(`${path}/kafka-topic`, { enabled: false })).events;
  expect(await ada.refused('put', `${path}/kafka-topic`, { enabled: true })).toMatchObject({ status: 403 });
  await owner.put(`${path}/kafka-topic`, { enabled: true });
  expect(await ada.get(`${path}/kafka-topic`)).toEqual({ enabled: true });
  expect(await ada.get(`${path}/kafka-topic?at=${off}`)).toEqual({ enabled: false });
  expect(await ada.get(`${path}/events/topic`)).toEqual({ published: 0, latest: (await published()).length });
});

it('tails the types asked for in words, and names a type that does not exist', async () => {
  const tail = (type: string) =>
    command(['tail', league.id, '--url', url, '--after', '0', '--limit', '1', '--type', type], {
      WARLEDGER_API_KEY: apiKey,
    }).ended;
  const [found, mistyped, unknown] = await Promise.all(
    ['forcestarted', 'BattleConfirm', 'Nope'].map((type) => tail(type)),
  );
  expect(found).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+ {2}\S+Z {2}ForceStarted {2}.*Ashen Host.*\n$/),
  });
  expect(mistyped).toMatchObject({ code: 1, stderr: expect.stringContaining('Did you mean BattleConfirmed?') });
  expect(unknown).toMatchObject({ code: 1, stderr: 'There is no event called Nope. /api/asyncapi.json lists them.\n' });
});
