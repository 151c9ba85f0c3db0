import { createServer, isIPv6, type AddressInfo } from 'node:net';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export const LOOPBACK = '127.0.0.1';

/** Where this machine reaches what listens there. */
export function urlOf({ host, port }: Address): string {
  const reachable = host === '0.0.0.0' || host === '::' ? LOOPBACK : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** Tries the address before anything slow is started. Port 0 becomes a free one. */
export function usableAddress({ host, port }: Address): Promise<Address> {
  return new Promise((resolve, reject) => {
    const probe = createServer();
    probe.once('error', (cause: NodeJS.ErrnoException) => reject(new Error(whyNot(cause, { host, port }), { cause })));
    probe.listen(port, host, () => {
      const bound = probe.address() as AddressInfo;
      probe.close(() => resolve({ host, port: bound.port }));
    });
  });
}

function whyNot({ code }: NodeJS.ErrnoException, { host, port }: Address): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use; choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}; choose another with --port.`;
  return `${host} is not an address of this machine; choose another with --host.`;
}
