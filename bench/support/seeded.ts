import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Caller } from './caller';
import { inParallel } from './figures';
import { battleOf, foundLeague, type League } from './league';
import { dropDatabases, withHost, type Bench, type Listening } from './stack';

export type Size = 'usual' | 'large';

export interface Seeded extends League {
  readonly prefix: string;
  readonly cookie: string;
  readonly battles: number;
  /** The battles of the first round. */
  readonly earliest: readonly string[];
  /** A time at which half of the battles were on record. */
  readonly halfway: string;
}

const ROUNDS = 20;
const AT_ONCE = 32;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** A whole season, played through the API once and then kept in the data folder. */
export async function seeded(bench: Bench, size: Size): Promise<Seeded> {
  const players = bench.players * (size === 'large' ? 10 : 1);
  const prefix = `players${players}`;
  const file = join(bench.dataDir, `${prefix}.json`);
  if (!existsSync(file)) {
    await dropDatabases(bench, prefix);
    const season = await withHost(bench, { prefix }, (host) => playSeason(bench, host, players));
    writeFileSync(file, JSON.stringify({ prefix, ...season }));
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Seeded;
}

/** The league will be played afresh when it is next needed. */
export function unseed(bench: Bench, { prefix }: Seeded): void {
  rmSync(join(bench.dataDir, `${prefix}.json`));
}

export async function withSeeded<T>(
  bench: Bench,
  size: Size,
  use: (league: Seeded, organiser: Caller, host: Listening) => Promise<T>,
): Promise<T> {
  const league = await seeded(bench, size);
  return withHost(bench, league, (host) => use(league, new Caller(host.origin, league.cookie), host));
}

async function playSeason(bench: Bench, { origin }: Listening, players: number): Promise<Omit<Seeded, 'prefix'>> {
  bench.report(`Seeding a league of ${players} players`);
  const organiser = await Caller.signUp(origin);
  const league = await foundLeague(organiser, players);
  const [perRound, began] = [players / 2, Date.now() - (ROUNDS + 1) * WEEK_MS];
  const earliest: string[] = [];
  let halfway = '';
  for (let round = 0; round < ROUNDS; round++) {
    if (round === ROUNDS / 2) halfway = new Date().toISOString();
    await inParallel(perRound, AT_ONCE, async (table) => {
      const playedAt = new Date(began + (round + table / perRound) * WEEK_MS).toISOString();
      const battle = battleOf(league, round * perRound + table, playedAt);
      const { id } = await organiser.again().post(`${league.path}/battles`, battle, 'wait=60');
      if (round === 0) earliest[table] = id;
    });
    bench.report(`  ${(round + 1) * perRound} of ${ROUNDS * perRound} battles`);
  }
  return { ...league, cookie: organiser.cookie, battles: ROUNDS * perRound, earliest, halfway };
}
