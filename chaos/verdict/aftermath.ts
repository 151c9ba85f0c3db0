import type { Client } from '@warledger/client';
import { LOGGING_SERVICES } from '@warledger/contracts';
import type { LogEntry } from '@warledger/ledger';
import { databaseName } from '@warledger/platform';
import type { Connection } from 'mongoose';
import { DATABASE_PREFIX } from '../platform/deployment';
import type { Book } from '../play/book';
import type { Partner } from '../play/partner';
import { gapsIn, type Logged } from './reconcile';

/** What may be wrong for a while after the last command, and must then come right by itself. */
export interface Aftermath {
  readonly feedGaps: number;
  readonly openSagas: number;
  /** Leagues whose standings count more or fewer games than were acknowledged and not voided. */
  readonly wrongStandings: number;
}

export async function readLogs(connection: Connection): Promise<Logged[]> {
  const commits: Logged[] = [];
  for (const service of LOGGING_SERVICES) {
    const log = connection.getClient().db(databaseName(DATABASE_PREFIX, service)).collection<LogEntry>('log');
    for await (const { body } of log.find({}, { readConcern: 'majority' })) commits.push(JSON.parse(body) as Logged);
  }
  return commits;
}

export async function aftermathOf(
  client: Client,
  book: Book,
  partners: readonly Partner[],
  commits: readonly Logged[],
): Promise<Aftermath> {
  const found = { feedGaps: 0, openSagas: 0, wrongStandings: 0 };
  for (const partner of partners) {
    await partner.catchUp();
    const logged = commits.filter(({ league }) => league === partner.league);
    found.feedGaps += gapsIn(partner.seen, logged);
  }
  for (const [league, { forces, battles }] of book.leagues) {
    for (const forceId of forces) {
      const cards = await client.get('/api/v1/leagues/{league}/cards/{forceId}', {
        params: { path: { league, forceId } },
      });
      if (cards.openRequisitionId !== undefined) found.openSagas++;
    }
    const params = { path: { league }, query: { limit: 500 } };
    const { standings } = await client.get('/api/v1/leagues/{league}/standings', { params });
    const games = standings.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0);
    if (games !== 2 * battles) found.wrongStandings++;
  }
  return found;
}
