import { Injectable } from '@nestjs/common';
import {
  POSITIONS_HEADER,
  readPositions,
  SERVICES,
  writePositions,
  type LeaguePositions,
  type ServiceName,
} from '@warledger/contracts';
import { covers, Ledger, mergePositions, within, type Positions } from '@warledger/ledger';
import type { ConsequencesAnswer, ConsequencesQuestion } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Upstreams } from '../proxy/upstreams';
import { Cookies } from './cookies';

export interface Settled {
  readonly positions: Positions;
  /** False if time ran out, or a service could not be asked. */
  readonly complete: boolean;
}

const PATIENCE_MS = 10_000;
/** Whoever has waited in vain for a league does not wait long again. Others do: the positions may be made up. */
const LAGGING_PATIENCE_MS = 250;
const LAGGING_MS = 30_000;
const MAX_WAIT_SECONDS = 60;

/** Follows a write's consequences from service to service, for read-your-writes and `Prefer: wait`. */
@Injectable()
export class Consistency {
  /** Positions whose every consequence has landed and is among them. */
  private readonly landed = new LRUCache<string, Positions>({ max: 10_000 });
  private readonly lagging = new LRUCache<string, true>({ max: 10_000, ttl: LAGGING_MS });
  /** Whom each service last said it listens to, so that it is asked about nothing else. */
  private readonly sources = new Map<ServiceName, readonly string[]>();

  constructor(
    private readonly upstreams: Upstreams,
    private readonly cookies: Cookies,
    private readonly ledger: Ledger,
  ) {}

  carriedBy(request: FastifyRequest): LeaguePositions {
    return readPositions(this.cookies.positions(request), request.headers[POSITIONS_HEADER]?.toString());
  }

  patienceFor(caller: string, league: string): number {
    return this.lagging.has(`${caller} ${league}`) ? LAGGING_PATIENCE_MS : PATIENCE_MS;
  }

  /** Waits for the gateway's own lookups to hear of all that a caller wrote. False if time ran out. */
  async hear(caller: string, carried: LeaguePositions): Promise<boolean> {
    const heard = await Promise.all(
      [...carried].map(async ([league, positions]) => {
        const reached = await this.ledger.catchUp(league, positions, this.patienceFor(caller, league));
        if (!reached) this.lagging.set(`${caller} ${league}`, true);
        return reached;
      }),
    );
    return !heard.includes(false);
  }

  /** Waits for a caller's earlier writes to land everywhere. */
  async catchUp(caller: string, league: string, positions: Positions): Promise<Settled> {
    const settled = await this.settle(league, positions, this.patienceFor(caller, league));
    if (settled.complete) this.lagging.delete(`${caller} ${league}`);
    else this.lagging.set(`${caller} ${league}`, true);
    return settled;
  }

  /** Passes on the position that a write reached. False if the caller asked to wait and time ran out. */
  async acknowledge(
    reply: FastifyReply,
    reached: string | undefined,
    request: FastifyRequest = reply.request,
  ): Promise<boolean> {
    const [[league, written] = []] = readPositions(reached);
    if (league === undefined || written === undefined) return true;

    const wait = /(?:^|[\s,])wait\s*=\s*"?(\d{1,9})/i.exec(request.headers.prefer?.toString() ?? '')?.[1];
    const seconds = wait === undefined ? undefined : Math.min(Number(wait), MAX_WAIT_SECONDS);
    const settled = seconds === undefined ? undefined : await this.land(league, written, seconds * 1000);
    if (seconds !== undefined) void reply.header('preference-applied', `wait=${seconds}`);

    const latest = writePositions(new Map([[league, settled?.positions ?? written]]));
    const all = writePositions(readPositions(writePositions(this.carriedBy(request)), latest));
    void reply.header(POSITIONS_HEADER, all);
    if (!request.headers.authorization) this.cookies.keepPositions(request, reply, all);
    return settled?.complete ?? true;
  }

  /** The gateway's own lookups count too, or somebody else might not yet find a league that was just founded. */
  private async land(league: string, written: Positions, timeoutMs: number): Promise<Settled> {
    const deadline = Date.now() + timeoutMs;
    const { positions, complete } = await this.settle(league, written, timeoutMs);
    return { positions, complete: complete && (await this.ledger.catchUp(league, positions, deadline - Date.now())) };
  }

  /** Asks the services what it did about these positions, and again about that, until nothing new turns up. */
  private async settle(league: string, from: Positions, timeoutMs: number): Promise<Settled> {
    const deadline = Date.now() + timeoutMs;
    const known = this.landed.get(league) ?? {};
    if (covers(known, from)) return { positions: known, complete: true };

    let [asked, positions] = [known, mergePositions(known, from)];
    while (!covers(asked, positions)) {
      const news = Object.fromEntries(Object.entries(positions).filter(([log, end]) => end > (asked[log] ?? 0)));
      const question = { league, positions: news, patienceMs: Math.max(0, deadline - Date.now()) };
      const answers = await Promise.all(SERVICES.map((service) => this.ask(service, question)));
      [asked, positions] = [positions, mergePositions(positions, ...answers.map((answer) => answer ?? {}))];
      if (answers.includes(undefined)) return { positions, complete: false };
    }
    this.landed.set(league, mergePositions(this.landed.get(league) ?? {}, positions));
    return { positions, complete: true };
  }

  /** How far a service's log goes in answer to the positions. Undefined if it did not say in time. */
  private async ask(service: ServiceName, question: ConsequencesQuestion): Promise<Positions | undefined> {
    if (this.sources.get(service)?.some((log) => log in question.positions) === false) return {};
    const timeoutMs = question.patienceMs + 1_000;
    const neighbour = this.upstreams.neighbour(service);
    const asking = neighbour
      ? within(timeoutMs, neighbour.consequences(question))
      : this.upstreams.ask<ConsequencesAnswer>(service, 'consequences', { body: question, timeoutMs });
    const answer = await asking.catch(() => undefined);
    if (answer?.position === undefined) return undefined;
    this.sources.set(service, answer.listensTo);
    return answer.position > 0 ? { [service]: answer.position } : {};
  }
}
