import type { ServiceName } from '@warledger/contracts';

export interface GatewaySettings {
  /** Where each service listens. */
  readonly upstreams: Readonly<Record<ServiceName, string>>;
  /** The address that players use, when it is not the one that requests name, as behind a proxy. */
  readonly publicUrl?: string;
  /** The addresses of proxies whose X-Forwarded headers are believed, separated by commas. */
  readonly trustProxy?: string;
}

export const GATEWAY_SETTINGS = Symbol('gateway settings');

/** The settings that the gateway takes from its environment, however it is hosted. */
export function readPublicSettings(variables: NodeJS.ProcessEnv): Omit<GatewaySettings, 'upstreams'> {
  const given = (name: string): string | undefined => (variables[name] === '' ? undefined : variables[name]);
  const publicUrl = given('WARLEDGER_PUBLIC_URL');
  return {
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
