import { isIP } from 'node:net';
import type { ServiceName } from '@warledger/contracts';
import type { Neighbour } from '@warledger/platform';
import { readQuotas, type QuotaSettings } from './door/quota-settings';
import { readMailSettings, type MailSettings } from './mail/mail-settings';
import { readProviders, type ProviderSettings } from './sign-in/provider-settings';

export interface GatewaySettings {
  /** Where each service listens. */
  readonly upstreams: Readonly<Record<ServiceName, string>>;
  /** Those of them that run in this process. */
  readonly neighbours?: Readonly<Partial<Record<ServiceName, Neighbour>>>;
  /** The address that players use, when it is not the one that requests name, as behind a proxy. */
  readonly publicUrl?: string;
  /** The addresses of proxies whose X-Forwarded headers are believed, separated by commas. */
  readonly trustProxy?: string;
  /** Mail and providers both need `publicUrl`: a link must never be built from what a request claims. */
  readonly mail?: MailSettings;
  readonly providers?: readonly ProviderSettings[];
  readonly quotas?: QuotaSettings;
}

export const GATEWAY_SETTINGS = Symbol('gateway settings');

/** The settings that the gateway takes from its environment, however it is hosted. */
export function readPublicSettings(variables: NodeJS.ProcessEnv): Omit<GatewaySettings, 'upstreams'> {
  const given = (name: string): string | undefined => {
    const value = variables[name]?.trim();
    return value === '' ? undefined : value;
  };
  const publicUrl = given('WARLEDGER_PUBLIC_URL');
  const [mail, providers] = [readMailSettings(given), readProviders(given)];
  if (!publicUrl && (mail ?? providers[0])) {
    throw new Error(`WARLEDGER_PUBLIC_URL must be set, for the links that ${mail ? 'mail' : 'signing in'} needs.`);
  }
  return {
    mail,
    providers,
    quotas: readQuotas(given),
    publicUrl: publicUrl && originOf('WARLEDGER_PUBLIC_URL', publicUrl),
    trustProxy: readProxies(given('WARLEDGER_TRUST_PROXY')),
  };
}

/** Fastify's names for the usual ranges. */
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function namesProxies(entry: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return NAMED_RANGES.includes(entry) || (family !== 0 && Number(bits ?? 1) <= (family === 4 ? 32 : 128));
}

/** Fastify would read a count of hops, such as 1, as the address 0.0.0.1, and so trust nobody without saying so. */
function readProxies(list: string = ''): string | undefined {
  const entries = list.toLowerCase().match(/[^\s,;]+/g);
  const wrong = entries?.find((entry) => !namesProxies(entry));
  if (wrong === undefined) return entries?.join(',');
  throw new Error(
    `WARLEDGER_TRUST_PROXY must list your proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/8, and has ${wrong}.`,
  );
}

export function upstreamVariable(service: ServiceName): string {
  return `WARLEDGER_${service.toUpperCase().replaceAll('-', '_')}_URL`;
}

export function originOf(variable: string, address: string = ''): string {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error(`${variable} must be an http:// or https:// address.`);
  }
  const { origin, pathname } = new URL(address);
  if (pathname !== '/') throw new Error(`${variable} must have no path: Warledger is served from the root of a host.`);
  return origin;
}
