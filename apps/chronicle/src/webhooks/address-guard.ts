import { Resolver } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import * as ipaddr from 'ipaddr.js';
import type { buildConnector } from 'undici';

export type Network = readonly [ipaddr.IPv4 | ipaddr.IPv6, number];
export type Resolve = (hostname: string) => Promise<string[]>;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const LOCALHOST = /(^|\.)localhost\.?$/;
const LOOPBACK = ['127.0.0.1', '::1'];

export class ForbiddenAddress extends Error {
  readonly code = 'FORBIDDEN_ADDRESS';
}

/** An address, or a range such as `10.0.0.0/8`. Undefined if it is neither. */
export function readNetwork(text: string): Network | undefined {
  const [address = '', bits] = text.split('/');
  if (!isIP(address)) return undefined;
  if (bits !== undefined) return ipaddr.isValidCIDR(text) ? ipaddr.parseCIDR(text) : undefined;
  const single = ipaddr.process(address);
  return [single, single.kind() === 'ipv4' ? 32 : 128];
}

// The system's resolver runs on a few shared threads, where one stalled name would hold up every other.
const resolver = new Resolver({ timeout: 3_000, tries: 2 });

async function resolveInDns(hostname: string): Promise<string[]> {
  const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}

/** Keeps webhooks on the public internet, and in the networks that the host allows. */
export class AddressGuard {
  constructor(
    private readonly allowed: readonly Network[],
    private readonly resolve: Resolve = resolveInDns,
  ) {}

  permits(text: string): boolean {
    // This turns an IPv4 address that is mapped into IPv6 back into itself.
    const address = ipaddr.process(text);
    const isIn = ([base, bits]: Network): boolean => address.kind() === base.kind() && address.match(base, bits);
    const isPublic = address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_IPV6));
    return isPublic || this.allowed.some(isIn);
  }

  /** Whether a URL's host is refused whatever DNS may say. */
  refuses(hostname: string): boolean {
    const literal = hostname.replace(/^\[(.*)\]$/, '$1');
    if (isIP(literal)) return !this.permits(literal);
    return LOCALHOST.test(hostname) && !LOOPBACK.some((address) => this.permits(address));
  }

  /** A socket is given only the addresses that were checked, so a name cannot change its answer in between. */
  readonly lookup: LookupFunction = (hostname, { all }, callback) => {
    this.addressesOf(hostname).then(
      (addresses) => {
        const found = addresses.map((address) => ({ address, family: isIP(address) }));
        callback(null, all ? found : (found[0]?.address ?? ''), found[0]?.family);
      },
      (error: unknown) => callback(error as Error, ''),
    );
  };

  /** A socket looks up no literal address, so those are checked here. */
  around(connect: buildConnector.connector): buildConnector.connector {
    return (target, callback) => {
      if (this.refuses(target.hostname)) queueMicrotask(() => callback(new ForbiddenAddress(), null));
      else connect(target, callback);
    };
  }

  private async addressesOf(hostname: string): Promise<string[]> {
    const addresses = LOCALHOST.test(hostname) ? LOOPBACK : await this.resolve(hostname);
    if (addresses.length === 0) throw Object.assign(new Error('No address'), { code: 'ENOTFOUND' });
    const permitted = addresses.filter((address) => this.permits(address));
    if (permitted.length === 0) throw new ForbiddenAddress();
    return permitted;
  }
}
