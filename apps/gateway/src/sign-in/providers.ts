import { Inject, Injectable } from '@nestjs/common';
import { API } from '@warledger/contracts';
import { sha256 } from '@warledger/ledger';
import { found } from '@warledger/platform';
import { custom, generators, Issuer, type CallbackParamsType, type Client } from 'openid-client';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';
import type { ProviderSettings } from './provider-settings';
import type { Trip } from './trips';

/** What a provider says of somebody. Only `key` identifies them. */
export interface Profile {
  readonly key: string;
  readonly name: unknown;
  readonly email: unknown;
  readonly emailVerified: unknown;
}

const TIMEOUT_MS = 10_000;
const CLOCK_TOLERANCE_SECONDS = 60;

custom.setHttpOptionsDefaults({ timeout: TIMEOUT_MS });

export function signInPath(provider: string): string {
  return `${API}/sign-in/${provider}`;
}

/** The authorisation code flow with PKCE, as each provider speaks it. */
@Injectable()
export class Providers {
  private readonly clients = new Map<string, Client>();

  constructor(@Inject(GATEWAY_SETTINGS) private readonly settings: GatewaySettings) {}

  named(id: string): ProviderSettings {
    return found(
      this.settings.providers?.find((provider) => provider.id === id),
      'provider',
    );
  }

  async addressFor({ provider: id, state, nonce, verifier }: Trip): Promise<string> {
    const provider = this.named(id);
    return (await this.clientOf(provider)).authorizationUrl({
      state,
      code_challenge: generators.codeChallenge(verifier),
      code_challenge_method: 'S256',
      ...(provider.id === 'discord' ? { scope: 'identify email' } : { scope: 'openid email profile', nonce }),
    });
  }

  /** Throws unless the provider's answer belongs to this trip, and is sound. */
  async profileFrom({ provider: id, state, nonce, verifier }: Trip, answer: CallbackParamsType): Promise<Profile> {
    const provider = this.named(id);
    const client = await this.clientOf(provider);
    const checks = { response_type: 'code', state, code_verifier: verifier };
    const keyOf = (subject: unknown): string => {
      if (typeof subject !== 'string' || subject === '') throw new Error('The provider did not say who signed in');
      return sha256(`${client.issuer.metadata.issuer}\n${subject}`);
    };
    if (provider.id === 'discord') {
      const user = await client.userinfo(await client.oauthCallback(this.callbackOf(provider), answer, checks));
      return {
        key: keyOf(user.id),
        name: user.global_name ?? user.username,
        email: user.email,
        emailVerified: user.verified,
      };
    }
    const tokens = await client.callback(this.callbackOf(provider), answer, { ...checks, nonce });
    const claims = tokens.claims();
    const user =
      claims.email === undefined && client.issuer.metadata.userinfo_endpoint ? await client.userinfo(tokens) : claims;
    return {
      key: keyOf(claims.sub),
      name: user.name ?? user.preferred_username,
      email: user.email,
      emailVerified: user.email_verified,
    };
  }

  private callbackOf({ id }: ProviderSettings): string {
    return new URL(`${signInPath(id)}/callback`, this.settings.publicUrl).href;
  }

  /** Found on first use, so that a provider that is down does not keep the gateway from starting. */
  private async clientOf(provider: ProviderSettings): Promise<Client> {
    const known = this.clients.get(provider.id);
    if (known) return known;
    const issuer = provider.id === 'discord' ? discordAt(provider.issuer) : await Issuer.discover(provider.issuer);
    const client = new issuer.Client({
      client_id: provider.clientId,
      client_secret: provider.clientSecret,
      redirect_uris: [this.callbackOf(provider)],
      response_types: ['code'],
      id_token_signed_response_alg: signatureOf(issuer),
    });
    client[custom.clock_tolerance] = CLOCK_TOLERANCE_SECONDS;
    this.clients.set(provider.id, client);
    return client;
  }
}

/** RS256 is the standard's default, but some providers sign only with another kind of key. */
function signatureOf({ metadata }: Issuer): string {
  const offered = (metadata.id_token_signing_alg_values_supported as string[] | undefined) ?? [];
  return ['RS256', 'ES256', 'EdDSA', 'PS256', 'ES384'].find((algorithm) => offered.includes(algorithm)) ?? 'RS256';
}

function discordAt(address: string): Issuer {
  const { origin } = new URL(address);
  return new Issuer({
    issuer: origin,
    authorization_endpoint: `${origin}/oauth2/authorize`,
    token_endpoint: `${origin}/api/oauth2/token`,
    userinfo_endpoint: `${origin}/api/users/@me`,
  });
}
