import { Injectable } from '@nestjs/common';
import { Ledger, Refusal } from '@warledger/ledger';
import { accepted, Leagues, type Caller, type SeasonFacts } from '@warledger/platform';
import { Catalogues } from '../catalogues/catalogues';
import { fillList } from '../catalogues/fill-list';
import type { Force } from '../force.state';
import { Forces } from '../forces/forces';
import { forceRows } from '../forces/forces.projection';
import { ListReaders } from '../imports/list-readers';
import { page } from '../paging';
import type { Entry, EntryPage, EntryStatus, ListPreview } from './entry-views';
import { listsDecider } from './lists.decider';
import { isFinal, submissionOf, type SeasonLists, type Submission } from './lists.state';
import { revealedLists } from './reveals';
import { checkPoints, entryListOf, openList, openRemarks, warningsOf } from './sealing';

export interface EntrySearch {
  readonly season?: string;
  readonly member?: string;
  readonly status?: EntryStatus;
  readonly after?: number;
  readonly limit?: number;
}

const statusOf = (submission: Submission | undefined): EntryStatus =>
  !submission || submission.status === 'lapsed' ? 'missing' : submission.status;

export function mustBeMatchedPlay(season: SeasonFacts): SeasonFacts {
  if (season.kind === 'matched-play') return season;
  throw new Refusal('not-matched-play', `${season.name} is a Crusade season, whose forces keep Orders of Battle.`);
}

function havingStatus({ submissions }: SeasonLists, status: EntryStatus): object {
  const ids = (test: (each: Submission) => boolean): string[] => submissions.filter(test).map(({ forceId }) => forceId);
  return status === 'missing'
    ? { $nin: ids((each) => statusOf(each) !== status) }
    : { $in: ids((each) => statusOf(each) === status) };
}

/** Finds entrants, and shows each caller only the lists that they may read. */
@Injectable()
export class Entries {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly forces: Forces,
    private readonly readers: ListReaders,
    private readonly catalogues: Catalogues,
  ) {}

  async lists({ league, asOf }: Caller, seasonId: string): Promise<SeasonLists> {
    return (await this.ledger.stateOf(listsDecider, league, seasonId, asOf)).state;
  }

  async entrant(caller: Caller, forceId: string): Promise<Force> {
    const force = await this.forces.get(caller, forceId);
    mustBeMatchedPlay(await this.leagues.season(caller.league, force.seasonId));
    return force;
  }

  /** An organiser who plays in the season waits for the deadline, like any opponent. */
  async referees(caller: Caller, seasonId: string, { passed }: SeasonLists): Promise<boolean> {
    if (!caller.is('organiser')) return false;
    const where = { memberId: caller.memberId, seasonId };
    return passed || (await this.ledger.read(forceRows).find(caller.league, { where, limit: 1 })).length === 0;
  }

  async read(caller: Caller, force: Force, file: Buffer | undefined): Promise<ListPreview> {
    caller.mustControl(force);
    const read = await this.readers.read(caller.account.id, file);
    const { list: filled } = await fillList(read, await this.catalogues.current(caller.league), force.faction);
    const list = accepted(entryListOf(filled));
    const { terms } = await this.lists(caller, force.seasonId);
    return { list, warnings: warningsOf(filled, list, force), refusal: checkPoints(list, terms)?.refused };
  }

  async search(caller: Caller, { season, member, status, after = 0, limit }: EntrySearch): Promise<EntryPage> {
    const { league, asOf } = caller;
    const { seasonId } = mustBeMatchedPlay(await this.leagues.season(league, season));
    const lists = await this.lists(caller, seasonId);
    const where = {
      seasonId,
      started: { $gt: after, ...(asOf !== undefined && { $lte: asOf }) },
      ...(member && { memberId: member }),
      ...(status && { forceId: havingStatus(lists, status) }),
    };
    const { rows, next } = await page(
      (most) => this.ledger.read(forceRows).find(league, { where, sort: { started: 1 }, limit: most }),
      (row) => row.started,
      limit,
    );
    const forces =
      asOf === undefined ? rows : await Promise.all(rows.map(({ forceId }) => this.forces.get(caller, forceId)));
    return { entries: await this.show(caller, seasonId, lists, forces), next };
  }

  async show(caller: Caller, seasonId: string, lists: SeasonLists, forces: readonly Force[]): Promise<Entry[]> {
    const referee = await this.referees(caller, seasonId, lists);
    const rows = forces.map((force) => ({
      force,
      submission: submissionOf(lists, force.forceId),
      privy: referee || force.memberId === caller.memberId,
    }));
    const secrets = rows.flatMap(({ submission, privy }) =>
      privy && submission
        ? [submission.listDigest, submission.warningsDigest ?? [], submission.reasonDigest ?? []].flat()
        : [],
    );
    const open = rows.flatMap(({ submission }) => (submission?.revealed ? submission.listDigest : []));
    const model = this.ledger.read(revealedLists);
    // The stream can be ahead of the read model while a timer reveals.
    await model.reach(caller.league, await this.ledger.log.end(caller.league));
    const vault = await this.ledger.vault.getMany(caller.league, secrets);
    const revealed = new Map((await model.getMany(caller.league, open)).map((each) => [each.listDigest, each.list]));

    return rows.map(({ force: { forceId, memberId, name, faction }, submission, privy }) => {
      const { listDigest, warningsDigest = '', reasonDigest = '', late = false } = submission ?? {};
      const list = revealed.get(listDigest ?? '') ?? openList(vault.get(listDigest ?? ''))?.list;
      return {
        ...{ forceId, seasonId, memberId, name, faction, listDigest, list, late },
        status: statusOf(submission),
        revealed: submission?.revealed ?? false,
        open: !(lists.passed && submission && isFinal(submission)),
        overLimit: list && checkPoints(list, lists.terms) !== undefined,
        ...(privy &&
          submission && {
            lost: !list,
            warnings: openRemarks(vault.get(warningsDigest)),
            reason: openRemarks(vault.get(reasonDigest))[0],
          }),
      };
    });
  }
}
