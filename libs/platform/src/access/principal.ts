import type { AppAbility, Role } from '@warledger/contracts';
import type { Positions } from '@warledger/ledger';
import { createSigner, createVerifier } from 'fast-jwt';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../http/problem';
import { principalHandedWith } from '../service/handover';

export const PRINCIPAL_HEADER = 'warledger-principal';
const LIFETIME_MS = 60_000;

/** Who is asking, as the gateway has established it. */
export interface Principal {
  readonly account?: { readonly id: string; readonly name: string };
  /** Set when an app's key was sent. `account` is then the member whom it acts for, if any. */
  readonly app?: {
    readonly id: string;
    readonly name: string;
    readonly league: string;
    readonly abilities: readonly AppAbility[];
  };
  /** Present only if the caller may see the league. */
  readonly league?: { readonly id: string; readonly role: Role | 'visitor'; readonly memberId?: string };
  /** The caller's own writes in that league with their consequences, and how long to wait for them. */
  readonly after?: { readonly positions: Positions; readonly patienceMs: number };
  /** The earlier moment that the caller asked to see. */
  readonly asOf?: Positions;
  /** The gateway itself is asking. No request from outside ever has this. */
  readonly internal?: true;
}

/** How a service learns who is asking. */
export abstract class Doorkeeper {
  abstract identify(request: FastifyRequest, reply: FastifyReply): Promise<Principal> | Principal;

  /** Only the gateway knows the host's admins. */
  isAdmin?(accountId: string): Promise<boolean>;
}

/** The audience binds a principal to one service. */
export function principalSigner(secret: string): (principal: Principal, service: string) => string {
  const sign = createSigner({ key: secret, algorithm: 'HS256', expiresIn: LIFETIME_MS });
  return (principal, service) => sign({ principal, aud: service });
}

/** Behind the gateway, only a principal that it signed will do. */
export class SignedDoorkeeper extends Doorkeeper {
  private readonly verify: (token: string) => unknown;

  constructor(secret: string, service: string) {
    super();
    this.verify = createVerifier({
      key: secret,
      algorithms: ['HS256'],
      allowedAud: service,
      requiredClaims: ['exp', 'aud'],
    });
  }

  identify(request: FastifyRequest): Principal {
    const handed = principalHandedWith(request.raw);
    if (handed) return handed;
    try {
      return (this.verify(String(request.headers[PRINCIPAL_HEADER])) as { principal: Principal }).principal;
    } catch {
      throw new Problem(401, 'no-principal', 'Requests must come through the gateway.');
    }
  }
}
