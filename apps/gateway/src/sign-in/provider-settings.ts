export interface ProviderSettings {
  /** Discord speaks plain OAuth 2; the other is found by OpenID Connect discovery. */
  readonly id: 'discord' | 'oidc';
  readonly name: string;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function readProviders(given: (name: string) => string | undefined): ProviderSettings[] {
  function read(id: ProviderSettings['id'], name: string, usualIssuer?: string): ProviderSettings[] {
    const variable = (part: string): string => `WARLEDGER_${id.toUpperCase()}_${part}`;
    const set = ['ISSUER', 'CLIENT_ID', 'CLIENT_SECRET'].map(variable).find(given);
    if (set === undefined) return [];
    const needed = (part: string, usual?: string): string => {
      const value = given(variable(part)) ?? usual;
      if (value === undefined) throw new Error(`${variable(part)} must be set, since ${set} is.`);
      return value;
    };
    const issuer = needed('ISSUER', usualIssuer);
    const url = URL.canParse(issuer) ? new URL(issuer) : undefined;
    if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))) {
      throw new Error(`${variable('ISSUER')} must be an https:// address.`);
    }
    return [{ id, name, issuer, clientId: needed('CLIENT_ID'), clientSecret: needed('CLIENT_SECRET') }];
  }
  return [
    ...read('discord', 'Discord', 'https://discord.com'),
    ...read('oidc', given('WARLEDGER_OIDC_NAME') ?? 'OpenID Connect'),
  ];
}
