import { Injectable } from '@nestjs/common';
import { deposit, Ledger, order, Refusal, sha256, type Deposit, type Order } from '@warledger/ledger';
import { Leagues, type Caller, type SeasonFacts } from '@warledger/platform';
import { ForceLimit } from '../attendance/force-limit';
import { Catalogues } from '../catalogues/catalogues';
import { isListed, type Force } from '../force.state';
import { ForceNames } from '../forces/force-names';
import { forceRows, type ForceRow } from '../forces/forces.projection';
import { carryingDecider, type CarryOver } from './carry-over.decider';

const AT_ONCE = 50;
const MAX_CANDIDATES = 200;

export interface Passage {
  readonly from: SeasonFacts;
  readonly to: SeasonFacts;
  readonly afresh: boolean;
}

export interface Crossing {
  carried: number;
  already: number;
  skipped: { forceId: string; name: string; code: string; detail: string }[];
}

const successorOf = (id: string): string => `${id.slice(0, id.indexOf('_'))}_${sha256(`after ${id}`).slice(0, 20)}`;

/** Takes the forces of a closed Crusade season on to a later one. */
@Injectable()
export class CarryOvers {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly names: ForceNames,
    private readonly limit: ForceLimit,
    private readonly catalogues: Catalogues,
  ) {}

  /** The old season must be closed, or a force could go on earning in both. */
  async passage(league: string, fromId: string, toId: string | undefined, afresh = false): Promise<Passage> {
    const from = await this.leagues.season(league, fromId);
    const to = await this.leagues.openSeason(league, toId);
    const other = [from, to].find(({ kind }) => kind !== 'crusade');
    if (other) throw new Refusal('not-crusade', `${other.name} is matched play. Only Crusade forces carry over.`);
    if (!(await this.before(league, to)).some(({ seasonId }) => seasonId === fromId)) {
      throw new Refusal('season-not-later', `Forces of ${from.name} can only go on to a season that opened after it.`);
    }
    if (!from.closedAt) throw new Refusal('season-open-conflict', `Close ${from.name} before its forces go on.`);
    return { from, to, afresh };
  }

  /** A member's forces that could go on to this season. */
  async candidates(league: string, memberId: string, to: SeasonFacts): Promise<ForceRow[]> {
    if (to.kind !== 'crusade' || to.closedAt) return [];
    const closed = (await this.before(league, to)).filter(({ kind, closedAt }) => kind === 'crusade' && closedAt);
    const where = { memberId, seasonId: { $in: closed.map(({ seasonId }) => seasonId) } };
    const query = { where, sort: { started: -1 as const }, limit: MAX_CANDIDATES };
    return this.stillBehind(league, await this.ledger.read(forceRows).find(league, query));
  }

  /** No other force may take the name, or the player's last place, meanwhile. */
  inTurn<T>(league: string, { name, memberId }: Pick<Force, 'name' | 'memberId'>, work: () => Promise<T>): Promise<T> {
    return this.names.inTurn(league, name, () => this.limit.inTurn(league, memberId, work));
  }

  async order(league: string, force: Force, { to, afresh }: Passage, name: string): Promise<Order> {
    const { memberId, faction } = force;
    await this.leagues.member(league, memberId).catch((error: unknown) => {
      throw error instanceof Refusal
        ? new Refusal('player-left', `The player of ${force.name} has left the league.`)
        : error;
    });
    const start = { forceId: successorOf(force.forceId), seasonId: to.seasonId, memberId, name, faction };
    await this.names.mustBeFree(league, start);
    await this.limit.mustAllow(league, start);
    const { brings, deposits } = afresh ? {} : await this.baggage(league, force);
    const { version: rules, rulebooks } = await this.leagues.rules(league);
    const data = { ...start, from: { forceId: force.forceId, seasonId: force.seasonId }, brings, rules };
    return order(carryingDecider, {
      id: start.forceId,
      rules: rulebooks,
      input: { type: 'CarryOver', data },
      deposits,
    });
  }

  /** Each force is a commit of its own, so asking again finishes what an interrupted request began. */
  async all(caller: Caller, passage: Passage): Promise<Crossing> {
    const { league } = caller;
    const crossing: Crossing = { carried: 0, already: 0, skipped: [] };
    const { actor } = caller.sender();
    const carry = async (force: Force): Promise<void> => {
      const { forceId, name } = force;
      try {
        await this.inTurn(league, force, async () => {
          const carrying = await this.order(league, force, passage, name);
          await this.ledger.execute({ ...carrying, league, actor, key: `carry-over:${forceId}` });
        });
        crossing.carried++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        crossing.skipped.push({ forceId, name, code: error.code, detail: error.message });
      }
    };
    for (let started: number | undefined = 0; started !== undefined;) {
      const where = { seasonId: passage.from.seasonId, started: { $gt: started } };
      const rows: ForceRow[] = await this.ledger
        .read(forceRows)
        .find(league, { where, sort: { started: 1 }, limit: AT_ONCE });
      const behind = await this.stillBehind(league, rows);
      crossing.already += rows.length - behind.length;
      await Promise.all(behind.map(carry));
      started = rows.at(-1)?.started;
    }
    caller.reached(league, { source: this.ledger.name, position: await this.ledger.log.end(league) });
    return crossing;
  }

  private async before(league: string, { seasonId }: SeasonFacts): Promise<SeasonFacts[]> {
    const { seasons } = await this.leagues.get(league);
    return seasons.slice(seasons.findIndex((each) => each.seasonId === seasonId) + 1);
  }

  private async stillBehind(league: string, forces: readonly ForceRow[]): Promise<ForceRow[]> {
    const ahead = await this.ledger.read(forceRows).getMany(
      league,
      forces.map(({ forceId }) => successorOf(forceId)),
    );
    const ids = new Set(ahead.map(({ forceId }) => forceId));
    return forces.filter(({ forceId }) => !ids.has(successorOf(forceId)));
  }

  /** Units come at today's prices. Notes are copied, so that erasing one force's leaves the other's. */
  private async baggage(league: string, force: Force): Promise<Pick<CarryOver, 'brings'> & { deposits?: Deposit[] }> {
    const listed = force.entries.filter(isListed);
    const shelf = await this.catalogues.current(league);
    const notes = await this.ledger.vault.getMany(
      league,
      [force, ...listed].flatMap(({ notesDigest }) => notesDigest ?? []),
    );
    const copies = new Map([...notes].map(([digest, { kind, text }]) => [digest, deposit(kind, text)]));
    const units = listed.map(({ unitId, unit, notesDigest = '' }) => ({
      unitId: successorOf(unitId),
      was: unitId,
      unit: { ...unit, points: shelf?.priceOf(unit, force.faction) ?? unit.points },
      notesDigest: copies.get(notesDigest)?.digest,
    }));
    const notesDigest = copies.get(force.notesDigest ?? '')?.digest;
    return { brings: { supplyLimit: force.supplyLimit, notesDigest, units }, deposits: [...copies.values()] };
  }
}
