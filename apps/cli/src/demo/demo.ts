import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient, ProblemError } from '@warledger/client';
import { play } from '../play/play';
import { readScript } from '../play/script/read-script';
import type { Script, Step } from '../play/script/script';
import { signUpOrIn, type Login } from '../play/sign-in';
import type { Stage } from '../play/stage';
import { blocks, table } from '../table';
import { addCampaign } from './campaign';
import { addSwiss, SWISS_SEASON } from './swiss';

interface Logins {
  readonly organiser: Login;
  readonly players: readonly (Login & { readonly force: string })[];
}

/** All that is random or timely in a seeding. It is kept until the end, so that a later start sends the same requests. */
interface Plan extends Logins {
  readonly run: string;
  readonly begunAt: string;
}

const SLUG = 'demo';
const DAY_MS = 86_400_000;

/** Makes the demo league through the API, unless it is there. Gives what to tell the user. */
export async function seedDemo(url: string, dataDir: string, signal: AbortSignal): Promise<string> {
  const [done, pending] = [join(dataDir, 'demo.json'), join(dataDir, 'demo.pending.json')];
  const page = `${url}/leagues/${SLUG}`;
  if (await leagueExists(url)) {
    if (existsSync(done)) {
      rmSync(pending, { force: true });
      return `The demo league is at ${page}, and its passwords are in ${done}.`;
    }
    if (!existsSync(pending)) return `A league is already at ${page}, so no demo league was made.`;
  }
  rmSync(done, { force: true });

  const script = readScript(readFileSync(join(__dirname, 'season.yaml')));
  if (!existsSync(pending)) keep(pending, planFor(script));
  const { run, begunAt, ...logins } = JSON.parse(readFileSync(pending, 'utf8')) as Plan;

  console.error('Making the demo league');
  const [organiser, enrol] = await Promise.all([signUpOrIn(url, logins.organiser), enrolByLink(url, logins)]);
  const options = { organiser, slug: SLUG, earlierSeason: SWISS_SEASON, run, enrol, signal };
  const { refusals, stage } = await play(endingBefore(begunAt, script), options);
  if (refusals[0]) throw new Error(`Step ${refusals[0].step} was refused: ${refusals[0].detail}`);
  await Promise.all([addCampaign(stage), addSwiss(stage, script, begunAt)]);

  const { key } = await organiser.post('/api/v1/me/api-keys', { body: { name: 'Demo' } });
  keep(done, { slug: SLUG, apiKey: key, ...logins });
  rmSync(pending);
  return blocks([`The demo league is at ${page}`], loginTable(logins), [`These and an API key are kept in ${done}.`]);
}

function leagueExists(baseUrl: string): Promise<boolean> {
  return createClient({ baseUrl })
    .get('/api/v1/leagues/{league}', { params: { path: { league: SLUG } } })
    .then(
      () => true,
      (error: unknown) => {
        if (error instanceof ProblemError && error.status === 404) return false;
        throw error;
      },
    );
}

function planFor({ steps }: Script): Plan {
  const login = (name: string, mailbox: string): Login => ({
    name,
    email: `${mailbox.toLowerCase().replace(/[^a-z]+/g, '.')}@demo.example`,
    password: randomBytes(10).toString('hex'),
  });
  const players = steps
    .filter((step) => step.do === 'force')
    .map(({ name, player = name }) => ({ ...login(player, player), force: name }));
  const organiser = login('Demo Organiser', 'organiser');
  return { run: randomUUID(), begunAt: new Date().toISOString(), organiser, players };
}

/** Moves the season by whole days, so that its last battle has only just been fought. */
function endingBefore(time: string, script: Script): Script {
  const playedAt = (step: Step): number => (step.do === 'battle' && step.playedAt ? Date.parse(step.playedAt) : 0);
  const shift = Math.floor((Date.parse(time) - Math.max(...script.steps.map(playedAt))) / DAY_MS) * DAY_MS;
  const moved = (step: Step): Step =>
    step.do === 'battle' && step.playedAt
      ? { ...step, playedAt: new Date(playedAt(step) + shift).toISOString() }
      : step;
  return { ...script, steps: script.steps.map(moved) };
}

async function enrolByLink(url: string, { players }: Logins): Promise<Stage['enrol']> {
  const clients = await Promise.all(players.map((login) => signUpOrIn(url, login)));
  return async (stage, name) => {
    const client = clients[players.findIndex((player) => player.name === name)];
    if (!client) throw new Error(`${name} has no account.`);
    const { token } = await stage.organiser.post('/api/v1/leagues/{league}/invitations', {
      params: { path: { league: stage.league }, header: stage.key('invitation') },
      body: { maxUses: 1 },
    });
    const { id } = await client.post('/api/v1/invitations/{token}/accept', {
      params: { path: { token }, header: stage.key('joining') },
    });
    return { memberId: id, client };
  };
}

/** Written whole or not at all, and for its owner's eyes only. */
function keep(file: string, content: object): void {
  writeFileSync(`${file}.partial`, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.partial`, file);
}

function loginTable({ organiser, players }: Logins): string[] {
  return table(
    [
      { title: 'Sign in as', cell: ({ force }) => force },
      { title: 'E-mail', cell: ({ email }) => email },
      { title: 'Password', cell: ({ password }) => password },
    ],
    [{ ...organiser, force: 'The organiser' }, ...players],
  );
}
