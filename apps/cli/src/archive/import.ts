import { Value } from '@sinclair/typebox/value';
import { BadArchive } from '@warledger/archive';
import { Slug } from '@warledger/contracts';
import { runningMongo, startMongo } from '@warledger/local-stack';
import { connectToMongo } from '@warledger/platform';
import { originOf } from '../../../gateway/src/gateway-settings';
import { setting } from '../host/servers';
import { readExpectations, type TrustOptions } from './expectations';
import { readArchive, type Progress } from './read-archive';
import { Restore, type Plan } from './restore';
import { Survey } from './survey';
import { printable } from './verify';

export interface ImportOptions extends TrustOptions {
  readonly data: string;
  readonly slug?: string;
}

export interface Imported {
  readonly league: string;
  readonly name: string;
  readonly slug: string;
  readonly commits: number;
  readonly events: number;
  /** The owner's link. It is a path alone unless WARLEDGER_PUBLIC_URL is set. */
  readonly claimLink?: string;
}

async function planFor(file: string, options: ImportOptions, progress: Progress): Promise<Plan> {
  if (options.slug !== undefined && !Value.Check(Slug, options.slug)) {
    throw new Error(`--slug must be ${String(Slug.expected)}.`);
  }
  const survey = new Survey();
  const tell = (at: string): void => progress(`Checking ${at}`);
  try {
    const { checkpoint } = await readArchive(file, await readExpectations(options), tell, survey.take.bind(survey));
    if (!survey.rules) throw new BadArchive(2, 'unknown', 'The archive holds no league.');
    return { file, checkpoint, survey, slug: options.slug ?? survey.slug };
  } catch (cause) {
    if (!(cause instanceof BadArchive)) throw cause;
    throw new Error(printable(`Nothing was imported. Line ${cause.line}: ${cause.message}`), { cause });
  }
}

async function carryOut(plan: Plan, restore: Restore, origin: string, progress: Progress): Promise<Imported> {
  const { checkpoint, survey } = plan;
  const presence = await restore.ledgers.presence();
  if (presence === 'absent' || presence === 'unfinished') await restore.write(plan, progress);
  if (presence === 'unreleased') progress('Finishing an earlier import of this league');
  await restore.ledgers.release((service) => presence === 'present' || progress(`Building the views of ${service}`));

  const path = await restore.league.claimPath();
  const claimLink = path && origin + path;
  if (presence === 'present') {
    const unclaimed = claimLink ? ` Its owner has yet to claim it, at ${claimLink}` : '';
    throw new Error(`${printable(survey.name)} (${checkpoint.league}) is on this host already.${unclaimed}`);
  }
  const { league, commits, events } = checkpoint;
  return { league, name: survey.name, slug: (await restore.league.slug()) ?? plan.slug, commits, events, claimLink };
}

/** Works on the databases themselves, so the host may be running or not. MongoDB is not touched until the archive has passed. */
export async function importFile(
  file: string,
  options: ImportOptions,
  variables: NodeJS.ProcessEnv,
  progress: Progress,
): Promise<Imported> {
  const publicUrl = setting('WARLEDGER_PUBLIC_URL', variables);
  const origin = publicUrl === undefined ? '' : originOf('WARLEDGER_PUBLIC_URL', publicUrl);
  const prefix = setting('WARLEDGER_DATABASE_PREFIX', variables) ?? 'warledger';
  const plan = await planFor(file, options, progress);

  const running = setting('MONGODB_URI', variables) ?? runningMongo(options.data);
  const mongo = running
    ? { uri: running, stop: () => undefined }
    : await startMongo({ dataDir: options.data, onProgress: progress });
  try {
    const server = await connectToMongo(mongo.uri);
    const restore = new Restore(plan.checkpoint.league, server, prefix);
    return await carryOut(plan, restore, origin, progress).finally(() => server.close());
  } finally {
    await mongo.stop();
  }
}

export function importedText({ name, slug, commits, events, claimLink }: Imported): string {
  const lines = [`Restored ${printable(name)} at /leagues/${slug}, with ${commits} commits and ${events} events.`];
  if (claimLink) {
    const where = claimLink.startsWith('/') ? ", after this Warledger's address" : '';
    lines.push(`Its owner claims it with this link${where}, and then gives each player theirs:`, claimLink);
  }
  return lines.join('\n');
}
