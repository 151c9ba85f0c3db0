import { Inject, Injectable } from '@nestjs/common';
import { API } from '@warledger/contracts';
import { SETTINGS, type Settings } from '@warledger/platform';
import { createSigner, createVerifier } from 'fast-jwt';
import type { FastifyReply } from 'fastify';
import { generators } from 'openid-client';
import { Cookies } from '../door/cookies';
import { returnPath } from './return-path';

/** A browser's visit to a provider. */
export interface Trip {
  readonly provider: string;
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
  readonly returnTo: string;
  /** The account that asked to link the provider. */
  readonly linkTo?: string;
}

const COOKIE = 'warledger_sign_in';
const PATH = `${API}/sign-in`;
const AUDIENCE = 'sign-in';
const SECONDS = 15 * 60;

/** Kept in a signed cookie, so that only the browser that set out can come back, and to any replica. */
@Injectable()
export class Trips {
  private readonly sign: (payload: object) => string;
  private readonly verify: (token: string) => unknown;

  constructor(
    @Inject(SETTINGS) { secret: key }: Settings,
    private readonly cookies: Cookies,
  ) {
    this.sign = createSigner({ key, algorithm: 'HS256', expiresIn: SECONDS * 1000, aud: AUDIENCE });
    this.verify = createVerifier({ key, algorithms: ['HS256'], allowedAud: AUDIENCE, requiredClaims: ['exp', 'aud'] });
  }

  begin(reply: FastifyReply, provider: string, wantedPath: unknown, linkTo?: string): Trip {
    const secrets = { state: generators.state(), nonce: generators.nonce(), verifier: generators.codeVerifier() };
    const trip = { provider, ...secrets, returnTo: returnPath(wantedPath), linkTo };
    void reply.setCookie(COOKIE, this.sign({ trip }), { ...this.cookies.options(reply), path: PATH, maxAge: SECONDS });
    return trip;
  }

  /** Undefined if this browser began none, or too long ago. */
  end(reply: FastifyReply): Trip | undefined {
    void reply.clearCookie(COOKIE, { ...this.cookies.options(reply), path: PATH });
    try {
      return (this.verify(reply.request.cookies[COOKIE] ?? '') as { trip: Trip }).trip;
    } catch {
      return undefined;
    }
  }
}
