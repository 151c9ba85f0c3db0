import { randomUUID } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { POSITIONS_HEADER, writePositions, type Role } from '@warledger/contracts';
import { canonicalJson, commandKey, commitId, Refusal, sha256, type Place, type Sender } from '@warledger/ledger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../http/problem';
import type { Principal } from './principal';

const RANKS: readonly (Role | 'visitor')[] = ['visitor', 'player', 'organiser', 'owner'];
const IDEMPOTENCY_KEY = /^[\x20-\x7e]{1,200}$/;

/** A request's principal, with what a controller needs to act for it. */
export class Caller {
  /** For the request's log line. The commit is the correlation of all that follows from it. */
  written?: { readonly league: string; readonly correlation: string };
  private idempotencyKey: string | undefined;

  constructor(
    readonly principal: Principal,
    private readonly service: string,
    private readonly request: FastifyRequest,
    private readonly reply: FastifyReply,
  ) {}

  get account(): NonNullable<Principal['account']> {
    if (!this.principal.account) throw new Problem(401, 'not-signed-in', 'Sign in first.');
    return this.principal.account;
  }

  get league(): string {
    if (!this.principal.league) throw new Error('This route is outside any league');
    return this.principal.league.id;
  }

  /** Undefined for a visitor. */
  get memberId(): string | undefined {
    return this.principal.league?.memberId;
  }

  /** The position of this service's log to read at, if the caller asked for an earlier moment. */
  get asOf(): number | undefined {
    return this.principal.asOf && (this.principal.asOf[this.service] ?? 0);
  }

  is(role: Role | 'visitor'): boolean {
    const own = this.principal.league?.role;
    return own !== undefined && RANKS.indexOf(own) >= RANKS.indexOf(role);
  }

  /** Players act for themselves, and organisers for anyone. */
  actsFor(memberId: string): boolean {
    return this.memberId === memberId || this.is('organiser');
  }

  mustControl(force: { readonly memberId: string; readonly name: string }): void {
    if (!this.actsFor(force.memberId)) throw new Refusal('force-forbidden', `${force.name} is another player's force.`);
  }

  /** An id for something that this request makes. A retry gets the same one. */
  newId(kind: string, index: number = 0): string {
    const seed = [this.account.id, this.principal.league?.id, this.key(), kind, index].join('\n');
    return `${kind}_${sha256(seed).slice(0, 20)}`;
  }

  sender(league: string = this.league): Sender {
    const { method, url, body } = this.request;
    const content = Buffer.isBuffer(body) ? body.toString('latin1') : canonicalJson({ body });
    const { app } = this.principal;
    return {
      league,
      actor: {
        accountId: this.account.id,
        memberId: this.memberId,
        ...(app && { app: { id: app.id, name: app.name } }),
      },
      key: commandKey(this.account.id, this.key()),
      fingerprint: sha256(`${method} ${url}\n${content}`),
    };
  }

  /** Tells the caller how far its write reached. */
  reached(league: string, { source, position }: Place): void {
    this.written = { league, correlation: commitId({ source, position }) };
    void this.reply.header(POSITIONS_HEADER, writePositions(new Map([[league, { [source]: position }]])));
  }

  private key(): string {
    const header = this.request.headers['idempotency-key']?.toString().replace(/^"(.*)"$/, '$1');
    if (header !== undefined && !IDEMPOTENCY_KEY.test(header)) {
      throw new Problem(400, 'invalid-request', 'Idempotency-Key must be 1 to 200 printable ASCII characters.');
    }
    const key = (this.idempotencyKey ??= header ?? randomUUID());
    // An app's keys can meet neither the member's own nor another app's.
    return this.principal.app ? `${this.principal.app.id}\n${key}` : key;
  }
}

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
  }
}

/** Gives a route its `Caller`. */
export const Asking = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
