import { createHash, generateKeyPairSync, randomUUID, sign, type KeyObject } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ProviderSettings } from '../../apps/gateway/src/sign-in/provider-settings';

export interface Person {
  id: string;
  name: string;
  email?: string;
  verified?: boolean;
}

const CLIENT = { clientId: 'warledger', clientSecret: 'a-secret-for-tests' };
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

function idToken(claims: object, key: KeyObject) {
  const signed = `${encode({ alg: 'RS256', kid: 'only' })}.${encode(claims)}`;
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

/**
 * A provider on loopback that speaks OpenID Connect and Discord's plain OAuth 2, and insists on the client's secret,
 * PKCE and single-use codes. It shows no page: whoever `person` names agrees at once, and with nobody it is refused.
 */
export async function startSignInProvider() {
  const { publicKey, privateKey } = newKeys();
  const grants = new Map<string, { person: Person; asked: URLSearchParams }>();
  const holders = new Map<string, Person>();

  function authorise(asked: URLSearchParams) {
    const back = new URL(asked.get('redirect_uri')!);
    const code = randomUUID();
    if (provider.person) grants.set(code, { person: provider.person, asked });
    const outcome: Record<string, string> = provider.person ? { code } : { error: 'access_denied' };
    back.search = new URLSearchParams({ ...outcome, state: asked.get('state') ?? '', iss: url }).toString();
    return back.href;
  }

  async function exchange(request: IncomingMessage) {
    const form = new URLSearchParams(await text(request));
    const grant = grants.get(form.get('code')!);
    grants.delete(form.get('code')!);
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const sound =
      request.headers.authorization === `Basic ${btoa(`${CLIENT.clientId}:${CLIENT.clientSecret}`)}` &&
      grant?.asked.get('code_challenge') === challenge &&
      grant.asked.get('redirect_uri') === form.get('redirect_uri');
    if (!sound) return undefined;
    const tokens = { access_token: randomUUID(), token_type: 'Bearer' };
    holders.set(`Bearer ${tokens.access_token}`, grant.person);
    if (!grant.asked.get('scope')?.includes('openid')) return tokens;
    const iat = Math.floor(Date.now() / 1000);
    const claims = {
      iss: url,
      aud: CLIENT.clientId,
      sub: grant.person.id,
      nonce: grant.asked.get('nonce'),
      iat,
      exp: iat + 300,
    };
    return {
      ...tokens,
      id_token: idToken({ ...claims, ...provider.wrongClaims }, provider.wrongKey ? newKeys().privateKey : privateKey),
    };
  }

  async function answer(path: string, request: IncomingMessage) {
    const who = holders.get(request.headers.authorization ?? '');
    switch (path) {
      case '/.well-known/openid-configuration':
        return {
          issuer: url,
          authorization_endpoint: `${url}/oauth2/authorize`,
          token_endpoint: `${url}/api/oauth2/token`,
          userinfo_endpoint: `${url}/userinfo`,
          jwks_uri: `${url}/keys`,
        };
      case '/keys':
        return { keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'only' }] };
      case '/api/oauth2/token':
        return exchange(request);
      case '/userinfo':
        return who && { sub: who.id, name: who.name, email: who.email, email_verified: who.verified ?? true };
      case '/api/users/@me':
        return (
          who && {
            id: who.id,
            username: 'handle',
            global_name: who.name,
            email: who.email ?? null,
            verified: who.verified ?? true,
          }
        );
    }
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, url);
    if (pathname === '/oauth2/authorize')
      return void response.writeHead(302, { location: authorise(searchParams) }).end();
    const body = await answer(pathname, request);
    response.writeHead(body ? 200 : 400, { 'content-type': 'application/json' });
    response.end(JSON.stringify(body ?? { error: 'invalid_grant' }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const provider = {
    url,
    /** For the gateway's `providers`. */
    settings: [
      { id: 'discord', name: 'Discord', issuer: url, ...CLIENT },
      { id: 'oidc', name: 'Club sign-in', issuer: url, ...CLIENT },
    ] satisfies ProviderSettings[],
    person: undefined as Person | undefined,
    /** These two spoil the ID token. */
    wrongClaims: {} as object,
    wrongKey: false,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return provider;
}

export type SignInProvider = Awaited<ReturnType<typeof startSignInProvider>>;
