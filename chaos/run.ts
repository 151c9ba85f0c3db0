import type { Progress } from '@warledger/local-stack';
import { connectToMongo } from '@warledger/platform';
import { audit } from '../apps/cli/src/operate/audit';
import { Dice } from './dice';
import { inflict } from './faults';
import { DATABASE_PREFIX, type Deployment, type Shape } from './platform/deployment';
import { Book } from './play/book';
import { Organiser, patientClient, signUp, type Venue } from './play/organiser';
import { Partner } from './play/partner';
import { foundLeague, Season } from './play/season';
import { scheduleOf, type Fault } from './schedule';
import { until } from './until';
import { aftermathOf, readLogs, type Aftermath } from './verdict/aftermath';
import { reconcile, type Logged } from './verdict/reconcile';
import { watchForStall } from './watch';

export interface Plan extends Shape {
  readonly seed: number;
  readonly commands: number;
  readonly faults: number;
  readonly leagues: number;
  readonly report: Progress;
  readonly signal: AbortSignal;
}

export interface Verdict extends Aftermath, Pick<Book, 'refusals' | 'retries' | 'resent'> {
  readonly acknowledged: number;
  readonly faults: number;
  readonly lost: number;
  readonly doubled: number;
  readonly stragglers: number;
  readonly rebuiltEqualsLive: boolean;
  readonly chainsIntact: boolean;
  /** Replicas that ended by themselves. */
  readonly crashed: number;
  readonly commits: number;
  readonly battles: number;
  readonly sagas: number;
  readonly internalErrors: Readonly<Record<string, number>>;
  readonly ok: boolean;
}

const TABLES_A_LEAGUE = 4;
/** How long the platform may go without getting any closer to right, once the faults and the commands have ended. */
const SETTLING_MS = 60_000;
const SETTLING_POLL_MS = 1_000;
const EXAMPLES = 5;

export async function runChaos(deployment: Deployment, plan: Plan): Promise<Verdict> {
  const { report, signal } = plan;
  const venue = { url: deployment.url, ...(await signUp(deployment.url)), book: new Book(), signal };
  const played = new AbortController();
  const { faults, partners } = await Promise.race([
    play(deployment, venue, plan),
    watchForStall(deployment, venue.book, AbortSignal.any([signal, played.signal])),
  ]).finally(() => played.abort());

  report('Reconciling');
  const { book } = venue;
  const { commits, aftermath } = await settle(deployment, venue, partners);
  const { lost, doubled, stragglers } = reconcile(book.acknowledgements, commits, book.refusedAt);
  const audited = await audit({ mongoUri: deployment.mongo.uri, databasePrefix: DATABASE_PREFIX }, { signal });
  for (const [what, places] of Object.entries({ Lost: lost, Doubled: doubled, Audit: audited.faults })) {
    for (const place of places.slice(0, EXAMPLES)) report(`${what}: ${JSON.stringify(place)}`);
  }
  const holding = (wanted: string): number =>
    commits.filter(({ events }) => events.some(({ type }) => type === wanted)).length;
  const crashed = [...deployment.replicas.values()].flat().filter((replica) => !replica.isRunning()).length;
  const wrongs = [crashed, lost.length, doubled.length, audited.faults.length, book.resent.answeredDifferently];
  return {
    acknowledged: book.acknowledgements.length,
    faults: faults.length,
    lost: lost.length,
    doubled: doubled.length,
    stragglers: stragglers.length,
    rebuiltEqualsLive: audited.faults.every(({ kind }) => kind !== 'fold'),
    chainsIntact: audited.faults.every(({ kind }) => kind === 'fold'),
    ...aftermath,
    crashed,
    commits: commits.length,
    battles: holding('BattleConfirmed'),
    sagas: holding('RefitOrdered'),
    resent: book.resent,
    retries: book.retries,
    refusals: book.refusals,
    internalErrors: deployment.failures.byCause(),
    ok: wrongs.every((count) => count === 0) && amiss(aftermath) === 0,
  };
}

async function play(
  deployment: Deployment,
  venue: Venue,
  plan: Plan,
): Promise<{ faults: Fault[]; partners: Partner[] }> {
  const dice = new Dice(String(plan.seed));
  const acknowledged = (): number => venue.book.acknowledgements.length;
  const founder = new Organiser(venue, dice.for('founder'));
  const leagues: string[] = [];
  while (leagues.length < plan.leagues) leagues.push(await foundLeague(founder, `League ${leagues.length + 1}`));

  let isCalm = false;
  const goesOn = (): boolean => !venue.signal.aborted && !(isCalm && acknowledged() >= plan.commands);
  async function table(league: string, name: string): Promise<void> {
    const organiser = new Organiser(venue, dice.for(name));
    for (let season = 1; goesOn(); season++) await new Season(organiser, league, `${name}.${season}`).play(goesOn);
  }

  const partners = leagues.map((league) => new Partner(venue, league));
  const havoc = { deployment, acknowledged, report: plan.report, signal: plan.signal };
  const [faults] = await Promise.all([
    inflict(scheduleOf(dice.for('faults'), plan), havoc).finally(() => (isCalm = true)),
    ...partners.map((partner) => partner.follow(goesOn)),
    ...leagues.flatMap((league, index) =>
      Array.from({ length: TABLES_A_LEAGUE }, (_, seat) => table(league, `${index + 1}.${seat + 1}`)),
    ),
  ]);
  return { faults, partners };
}

const amiss = ({ feedGaps, openSagas, wrongStandings }: Aftermath): number => feedGaps + openSagas + wrongStandings;

/** Waits until the logs stand still and all is right, or until nothing has changed for too long. */
async function settle(
  { mongo }: Deployment,
  venue: Venue,
  partners: readonly Partner[],
): Promise<{ commits: Logged[]; aftermath: Aftermath }> {
  const connection = await connectToMongo(mongo.uri);
  const client = patientClient(venue);
  let last = { state: '', since: 0 };
  async function look(): Promise<{ commits: Logged[]; aftermath: Aftermath } | undefined> {
    const commits = await readLogs(connection);
    const aftermath = await aftermathOf(client, venue.book, partners, commits);
    const state = JSON.stringify([commits.length, aftermath]);
    if (state !== last.state) return void (last = { state, since: Date.now() });
    return amiss(aftermath) === 0 || Date.now() - last.since > SETTLING_MS ? { commits, aftermath } : undefined;
  }
  return until(venue.signal, look, SETTLING_POLL_MS).finally(() => connection.close());
}
