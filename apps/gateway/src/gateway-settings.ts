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
  const given = (name: string): string | undefined => (variables[name] === '' ? undefined : variables[name]);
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
    trustProxy: given('WARLEDGER_TRUST_PROXY'),
  };
}

export function upstreamVariable(service: ServiceName): string {
  return `WARLEDGER_${service.toUpperCase().replaceAll('-', '_')}_URL`;
}

export function originOf(variable: string, address: string = ''): string {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error(`${variable} must be an http:// or https:// address.`);
  }
  return new URL(address).origin;
}
