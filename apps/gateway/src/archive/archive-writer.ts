import { Injectable } from '@nestjs/common';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  EXPORTED_KINDS,
  Links,
  type Checkpoint,
  type Line,
  type LineOf,
} from '@warledger/archive';
import { API, LOGGING_SERVICES, type ServiceName } from '@warledger/contracts';
import type { Deposit, ReceivedEntry } from '@warledger/ledger';
import type { Caller, Principal, TextsQuestion } from '@warledger/platform';
import { Upstreams } from '../proxy/upstreams';

const DIGESTS_AT_ONCE = 200;

/** Any digest in a commit may be a text's, but for the one that chains it to the commit before. */
function digestsIn({ body }: ReceivedEntry): string[] {
  return [...new Set(body.match(/(?<!"previous":")(?<=")[0-9a-f]{64}(?=")/g))];
}

/** Gathers an archive from the chronicle and the services' vaults, a page at a time. */
@Injectable()
export class ArchiveWriter {
  constructor(private readonly upstreams: Upstreams) {}

  /** Whatever can be refused is refused here, before the first byte is sent. */
  async begin(caller: Caller, withTexts: boolean): Promise<AsyncIterable<string>> {
    const { commits } = await this.ask<{ commits: number }>('extent', { league: caller.league }, caller.principal);
    // A service that is down would otherwise cut the download off halfway.
    if (withTexts) await Promise.all(LOGGING_SERVICES.map((service) => this.textsOf(service, caller.league, [])));
    return this.write(caller.league, commits, withTexts, withTexts ? await this.members(caller) : []);
  }

  private async *write(league: string, commits: number, withTexts: boolean, members: Line[]): AsyncGenerator<string> {
    const links = new Links();
    yield links.write({ kind: 'header', format: ARCHIVE_FORMAT, version: ARCHIVE_VERSION, league, commits });
    for (let after = 0; after < commits;) {
      const page = await this.ask<ReceivedEntry[]>('commits', { league, after, upTo: commits });
      if (page.length === 0) throw new Error(`Commit ${after + 1} of ${league} cannot be read`);
      const texts = withTexts ? await this.textsIn(league, page) : undefined;
      for (const entry of page) {
        const commit = JSON.parse(entry.body) as LineOf<'commit'>['commit'];
        yield links.write({ kind: 'commit', sequence: entry.sequence, hash: entry.hash, commit });
        for (const digest of texts ? digestsIn(entry) : []) {
          const deposit = texts?.get(`${entry.source}/${digest}`);
          if (deposit) yield links.write({ kind: 'text', deposit });
        }
      }
      after += page.length;
    }
    for (const member of members) yield links.write(member);
    const checkpoint = await this.ask<Checkpoint>('checkpoint', { league, commits, link: links.last });
    yield links.write({ kind: 'checkpoint', checkpoint });
  }

  private async textsIn(league: string, page: readonly ReceivedEntry[]): Promise<Map<string, Deposit>> {
    const texts = new Map<string, Deposit>();
    for (const service of LOGGING_SERVICES) {
      const digests = [...new Set(page.filter(({ source }) => source === service).flatMap(digestsIn))];
      while (digests.length > 0) {
        const deposits = await this.textsOf(service, league, digests.splice(0, DIGESTS_AT_ONCE));
        for (const deposit of deposits) texts.set(`${service}/${deposit.digest}`, deposit);
      }
    }
    return texts;
  }

  private textsOf(service: ServiceName, league: string, digests: string[]): Promise<Deposit[]> {
    const body: TextsQuestion = { league, kinds: EXPORTED_KINDS, digests };
    return this.upstreams.ask(service, 'texts', { body });
  }

  private async members({ league, principal }: Caller): Promise<Line[]> {
    const path = `${API}/leagues/${league}/members`;
    const { members } = await this.upstreams.read<{ members: LineOf<'member'>[] }>('league', principal, path);
    return members.map(({ memberId, name }) => ({ kind: 'member', memberId, name }));
  }

  private ask<Answer>(part: string, body: object, principal?: Principal): Promise<Answer> {
    return this.upstreams.ask('chronicle', `archive/${part}`, { body, principal });
  }
}
