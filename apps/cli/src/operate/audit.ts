import { setTimeout as pause } from 'node:timers/promises';
import { commitId, LeagueAudit, leaguesIn, messageOf, type Fault } from '@warledger/ledger';
import { MARKS } from '../../../chronicle/src/order/marks';
import { wrongMarks } from '../../../chronicle/src/order/wrong-marks';
import { printable } from '../archive/verify';
import { withDatabases, type Databases, type Watch, type Whereabouts } from './databases';
import { counted } from './wording';

export interface Audit {
  readonly ok: boolean;
  readonly leagues: number;
  readonly commits: number;
  /** How many stored documents of read models and lookups were compared with a fresh fold. */
  readonly documents: number;
  /** Deliveries still on their way between services. They are lag, and no fault. */
  readonly inTransit: number;
  readonly faults: readonly Fault[];
}

/** Long enough for a new primary's majority view to catch up. */
const SECOND_LOOK_MS = 500;

async function firstWrongMark({ chronicle }: Databases, league: string): Promise<string | undefined> {
  try {
    for await (const mark of wrongMarks(chronicle, league)) return `${commitId(mark)} is not numbered as it should be`;
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function auditLeague(databases: Databases, league: string): Promise<LeagueAudit> {
  const found = await LeagueAudit.of(databases.stores, league);
  const detail = await firstWrongMark(databases, league);
  if (detail) found.faults.push({ kind: 'fold', service: 'chronicle', league, collection: MARKS, detail });
  return found;
}

/** Checks every chain, every copy of a commit and every folded document. It only reads, and the host may be running. */
export function audit(host: Whereabouts, { progress, signal }: Watch = {}): Promise<Audit> {
  return withDatabases(host, async (databases) => {
    const leagues = await leaguesIn(databases.stores);
    const totals = { leagues: leagues.length, commits: 0, documents: 0, inTransit: 0 };
    const faults: Fault[] = [];
    for (const [index, league] of leagues.entries()) {
      signal?.throwIfAborted();
      progress?.(`Auditing league ${index + 1} of ${leagues.length}`);
      const first = await auditLeague(databases, league).catch(() => undefined);
      // A rebuild or a failover can show a difference that is gone a moment later.
      const found =
        first?.faults.length === 0 ? first : await pause(SECOND_LOOK_MS).then(() => auditLeague(databases, league));
      totals.commits += found.commits;
      totals.documents += found.documents;
      totals.inTransit += found.inTransit;
      faults.push(...found.faults);
    }
    for (const { name: service, holds } of databases.stores) {
      for (const league of await holds.leagues()) {
        const detail = 'its import or restore is unfinished';
        faults.push({ kind: 'parked', service, league, collection: 'restoring', detail });
      }
    }
    return { ok: faults.length === 0, ...totals, faults };
  });
}

export function auditText({ ok, leagues, commits, documents, inTransit, faults }: Audit): string {
  const checked = `${counted(leagues, 'league')}, ${counted(commits, 'commit')} and ${counted(documents, 'document')}`;
  return [
    ...faults.map((fault) =>
      printable(`${fault.service} ${fault.collection}, league ${fault.league}: ${fault.detail}`),
    ),
    `${ok ? 'All is well' : counted(faults.length, 'fault')} in ${checked}.`,
    ...(inTransit > 0 ? [`Still on the way between services: ${counted(inTransit, 'commit')}.`] : []),
    ...(faults.some(({ kind }) => kind === 'fold') ? ['`warledger rebuild` mends read models and lookups.'] : []),
  ].join('\n');
}
