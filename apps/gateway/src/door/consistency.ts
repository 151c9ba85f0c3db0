import { Injectable } from '@nestjs/common';
import { POSITIONS_HEADER, readPositions, writePositions, type LeaguePositions } from '@warledger/contracts';
import { Ledger, type Positions } from '@warledger/ledger';
import { Patience } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Cookies } from './cookies';
import { Tracer, type Settled } from './tracer';

const MAX_WAIT_SECONDS = 60;

/** Carries a caller's positions from one request to the next, for read-your-writes and `Prefer: wait`. */
@Injectable()
export class Consistency {
  private readonly patience = new Patience();

  constructor(
    private readonly tracer: Tracer,
    private readonly cookies: Cookies,
    private readonly ledger: Ledger,
  ) {}

  carriedBy(request: FastifyRequest): LeaguePositions {
    return readPositions(...this.carriers(request));
  }

  patienceFor(caller: string, league: string): number {
    return this.patience.of(caller, league);
  }

  /** Waits for the gateway's own lookups to hear of all that a caller wrote. False if time ran out. */
  async hear(caller: string, carried: LeaguePositions): Promise<boolean> {
    const heard = await Promise.all(
      [...carried].map(async ([league, positions]) => {
        const reached = await this.ledger.catchUp(league, positions, this.patienceFor(caller, league));
        if (!reached) this.patience.note(caller, league, false);
        return reached;
      }),
    );
    return !heard.includes(false);
  }

  /** Waits for all that follows from a caller's earlier writes to be recorded. A service then waits to hear of it. */
  async catchUp(caller: string, league: string, positions: Positions): Promise<Settled> {
    const settled = await this.tracer.trace(league, positions, this.patienceFor(caller, league));
    this.patience.note(caller, league, settled.complete);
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

    const latest = settled ? writePositions(new Map([[league, settled.positions]])) : reached;
    const all = writePositions(readPositions(...this.carriers(request), latest));
    void reply.header(POSITIONS_HEADER, all);
    if (!request.headers.authorization) this.cookies.keepPositions(request, reply, all);
    return settled?.complete ?? true;
  }

  private carriers(request: FastifyRequest): (string | undefined)[] {
    return [this.cookies.positions(request), request.headers[POSITIONS_HEADER]?.toString()];
  }

  /** The gateway's own lookups count too, or somebody else might not yet find a league that was just founded. */
  private async land(league: string, written: Positions, timeoutMs: number): Promise<Settled> {
    const deadline = Date.now() + timeoutMs;
    const { positions, complete } = await this.tracer.land(league, written, timeoutMs);
    return { positions, complete: complete && (await this.ledger.catchUp(league, positions, deadline - Date.now())) };
  }
}
